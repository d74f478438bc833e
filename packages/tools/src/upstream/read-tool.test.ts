import { expect, it } from 'vitest';
import { connect, serve } from '../testing/rig.ts';

it('shows a model that an overlong description was cut', async () => {
  const server = await serve([{ name: 'find', description: 'a'.repeat(20_000), run: () => '' }]);
  const { tools } = await connect(server.url).list();
  expect(tools[0]?.description).toBe(`${'a'.repeat(15_999)}…`);
});
