import { NO_TOOLS, readSettings, type TurnOrigin } from '@capstan/contracts';
import { Store } from '@capstan/store';
import { createDatabase } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';
import { HopDesk, type Asker } from './hop-desk.ts';

// The database has no tables, so every read fails and none goes unnoticed.
const database = await createDatabase();
const store = new Store(database.url, 'tests');
afterAll(async () => {
  await store.close();
  await database.drop();
});

interface Case {
  env?: Record<string, string>;
  handsTo?: string[];
  origin?: Partial<TurnOrigin>;
}

async function offer({ env = {}, handsTo = ['other'], origin }: Case) {
  const failures: unknown[] = [];
  const desk = new HopDesk({
    store,
    publisher: { publish() {} },
    settings: readSettings(env),
    report: (error) => failures.push(error),
  });
  const turn = { agentId: 'asker', user: {}, command: { agent: { handsTo }, origin } };
  return { ...(await desk.offer(NO_TOOLS, { turn } as Asker)), failedReads: failures.length };
}

it.each<[string, Case]>([
  ['a first turn', {}],
  [
    'a hop with depth to spare',
    { env: { CAPSTAN_HANDOFF_MAX_DEPTH: '2' }, origin: { kind: 'hop', depth: 1 } },
  ],
])('offers %s nothing if the grants cannot be read, and says so', async (_, given) => {
  expect(await offer(given)).toEqual({
    tools: [],
    problems: [expect.stringContaining('could not be read')],
    failedReads: 1,
  });
});

it.each<[string, Case]>([
  ['at a depth of zero', { env: { CAPSTAN_HANDOFF_MAX_DEPTH: '0' } }],
  ['at zero hops a turn', { env: { CAPSTAN_HANDOFF_MAX_PER_TURN: '0' } }],
  ['for an agent without grants', { handsTo: [] }],
  ['at the end of a chain', { origin: { kind: 'hop', depth: 1 } }],
  ['for a follow-up', { env: { CAPSTAN_HANDOFF_MAX_DEPTH: '5' }, origin: { kind: 'follow_up' } }],
])('reads nothing %s', async (_, given) => {
  expect(await offer(given)).toEqual({ ...NO_TOOLS, failedReads: 0 });
});
