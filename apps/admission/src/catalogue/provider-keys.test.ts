import type { ProfileSnapshot } from '@capstan/contracts';
import { Secrets } from '@capstan/service';
import { expect, it } from 'vitest';
import { ProviderKeys } from './provider-keys.ts';

const snapshot = { models: { 'p/m': { apiKey: { env: 'KEY' } } } } as unknown as ProfileSnapshot;
const admissionWith = (environment: NodeJS.ProcessEnv) =>
  new ProviderKeys(new Secrets('shared', environment));

it("gives a worker admission's key, whatever its own environment holds", () => {
  const { models } = admissionWith({ KEY: 'from-admission' }).sealIn(snapshot);
  const worker = new Secrets('shared', { KEY: 'from-the-worker' });
  expect(worker.reveal(models['p/m']!.apiKey!)).toBe('from-admission');
  expect(JSON.stringify(models)).not.toContain('from-admission');
});

it('names a variable that is not set, before any turn is admitted', () => {
  expect(() => admissionWith({}).sealIn(snapshot)).toThrow('KEY is not set');
});
