import { cleanEnvironment } from '@capstan/testkit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PRESETS } from './presets.ts';

// A key makes a stack call its provider as it starts.
it("lets none of a developer's keys or addresses reach a stack that a test starts", () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const names = PRESETS.flatMap(({ variables, urlVariable }) =>
    variables.concat(urlVariable ?? []),
  );
  for (const name of names) vi.stubEnv(name, 'their own');
  expect(names.filter((name) => name in cleanEnvironment())).toEqual([]);
});
