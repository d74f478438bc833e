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

it('finds the price of an alias, and the profile that has a model only as the first listed', () => {
  const catalogue = configDocumentSchema.parse({
    providers: [{ name: 'o', kind: 'openai', models: [{ id: 'support', listedAs: 'gpt-4o' }] }],
    profiles: [{ name: 'plain' }],
  }) as Catalogue;
  expect(modelSummaries(catalogue)).toMatchObject([
    { id: 'support', bundled: { usdPerMillion: { input: 2.5 } }, profiles: ['plain'] },
  ]);
});
