import { configDocumentSchema, type Catalogue } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { modelSummaries } from './model-summaries.ts';

it('shows each listed or named model once, with its users and the figures under its overrides', () => {
  const models = [
    { id: 'gpt-4o', contextWindow: 1000 },
    { id: 'off', disabled: true },
  ];
  const catalogue = configDocumentSchema.parse({
    providers: [{ name: 'o', kind: 'openai', models }],
    profiles: [
      { name: 'a', model: 'o/gpt-4o', stages: { judge: { model: 'o/gpt-4o' } } },
      { name: 'b', model: 'o/gpt-4o', economyModel: 'o/org/own' },
    ],
  }) as Catalogue;
  expect(modelSummaries(catalogue)).toMatchObject([
    { id: 'gpt-4o', bundled: { contextWindow: 128_000 }, profiles: ['a', 'b'], problem: null },
    { id: 'off', profiles: [], problem: expect.stringContaining('disabled') },
    { id: 'org/own', profiles: ['b'], bundled: { usdPerMillion: undefined } },
  ]);
});
