import { SHOW_SURFACE } from '@capstan/client';
import { holdLocks, sql, until, type Script, type Stack } from '@capstan/testkit';
import { onTestFinished } from 'vitest';

export const DRAWS = { tools: ['surfaces__*'] };

const surfaceId = 'order';

export function data(path: string, value: unknown): object {
  return { version: 'v0.9', updateDataModel: { surfaceId, path, value } };
}

export function components(...list: object[]): object {
  return { version: 'v0.9', updateComponents: { surfaceId, components: list } };
}

/** Three seats at 0.10 each, a note, and a button that asks for a quote. */
export const ORDER = [
  { version: 'v0.9', createSurface: { surfaceId } },
  data('/', { seats: 3, price: 0.1, note: '', total: { formula: 'seats * price' } }),
  components(
    { id: 'root', component: 'Column', children: ['seats', 'note', 'total', 'quote'] },
    {
      id: 'seats',
      component: 'Slider',
      label: 'Seats',
      value: { path: '/seats' },
      min: 1,
      max: 50,
    },
    { id: 'note', component: 'TextField', label: 'Note', value: { path: '/note' } },
    { id: 'total', component: 'Stat', label: 'Total', value: { path: '/total' } },
    {
      id: 'quote',
      component: 'Button',
      label: 'Get a quote',
      action: { event: { name: 'quote', context: { total: { path: '/total' } } } },
    },
  ),
];

/** A reply for each step: a list is sent as messages, a text as raw arguments, and null ends a turn. */
export function showing(...steps: (object[] | string | null)[]): Script {
  return ({ number }) => {
    const step = steps[number];
    if (!step) return { text: 'There.' };
    const args = typeof step === 'string' ? step : { messages: step };
    return { calls: [{ name: SHOW_SURFACE, args }] };
  };
}

/** Lets the call that `start` leads to be recorded, but signals the gateway before it can learn of that. */
export async function signalledInCall<Started>(
  stack: Stack,
  signal: 'SIGKILL' | 'SIGSTOP',
  start: () => Promise<Started>,
): Promise<Started> {
  const release = await holdLocks(stack.databaseUrl, 'LOCK TABLE surface_entries IN SHARE MODE');
  onTestFinished(release);
  const started = await start();
  const held = `SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%append_surface_entry%'`;
  await until('the call', async () => (await sql(stack.databaseUrl, held)).length > 0);
  stack.signal('mcp-gateway', signal);
  await release();
  return started;
}
