import { configDocumentSchema } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { markDefault } from './mark-default.ts';

const profilesOf = (mark: object) =>
  configDocumentSchema.parse({ profiles: [{ name: 'standard', model: 'local/small', ...mark }] })
    .profiles;

it('stores the default profile alike, whether its mark is repeated or left out', () => {
  const marked = profilesOf({ default: true });
  expect(JSON.stringify(markDefault(marked, profilesOf({})))).toBe(
    JSON.stringify(markDefault(marked, marked)),
  );
});
