// Measures what a trivial Python run adds to a turn, and how the load of a table grows with its size.
import assert from 'node:assert/strict';
import { MEGABYTE } from '@capstan/contracts';
import { startModel, startStack } from '@capstan/testkit';

const AGENT = 'analyst';
const WARM_UP_TURNS = 5;
const TURNS = 30;
const TARGET_MS = 150;
const ROWS = 200_000;
const LOADS = 3;
const MOST_GROWTH = 13;

const stack = await startStack();
const client = stack.admin;
const model = await startModel();
try {
  const models = [{ id: 'scripted', usdPerMillion: { input: 1, output: 10 } }];
  await client.applyConfig({
    providers: [{ name: 'scripted', baseUrl: model.url, models }],
    profiles: [{ name: 'scripted', model: 'scripted/scripted' }],
    agents: [{ name: AGENT, instructions: 'Help.', profile: 'scripted', tools: ['sandbox__*'] }],
  });
  await measureRuns();
  await measureLoads();
} finally {
  await Promise.all([model.close(), stack.stop()]);
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}

async function measureRuns(): Promise<void> {
  const [plain, running]: [number[], number[]] = [[], []];
  const { tag: answer } = model.script(() => ({ text: '42' }));
  const { tag: run } = model.script(({ toolResults: [result] }) =>
    result
      ? { text: result.slice(-2) }
      : { calls: [{ name: 'sandbox__run_python', args: { code: 'print(6 * 7)' } }] },
  );
  while (running.length < WARM_UP_TURNS + TURNS) {
    plain.push(await timeTurn(answer));
    running.push(await timeTurn(run));
  }
  const without = median(plain.slice(WARM_UP_TURNS));
  const withRun = median(running.slice(WARM_UP_TURNS));
  const { tier } = await client.sandbox.status();
  console.log(`The first turn of a thread, median of ${TURNS}, under ${tier}:`);
  console.log(`  a plain answer                 ${without.toFixed(0)} ms`);
  console.log(`  print(6 * 7), then the answer  ${withRun.toFixed(0)} ms`);
  console.log(
    `  the run adds                   ${(withRun - without).toFixed(0)} ms (target: ${TARGET_MS} ms)`,
  );
  if (withRun - without >= TARGET_MS) process.exitCode = 1;
}

async function timeTurn(message: string): Promise<number> {
  const thread = await client.createThread(AGENT);
  const began = performance.now();
  const { status, text } = await client.ask(thread.id, message);
  const ms = performance.now() - began;
  assert.deepEqual([status, text], ['completed', '42']);
  return ms;
}

async function measureLoads(): Promise<void> {
  console.log(`A CSV file, from its upload until it is a table, median of ${LOADS}:`);
  const small = await timeLoads(ROWS);
  const growth = (await timeLoads(10 * ROWS)) / small;
  console.log(
    `  ten times the rows take ${growth.toFixed(1)} times as long (at most ${MOST_GROWTH})`,
  );
  if (growth > MOST_GROWTH) process.exitCode = 1;
}

async function timeLoads(rows: number): Promise<number> {
  const times: number[] = [];
  let size = 0;
  while (times.length < LOADS) {
    // Each has other content, so that no cache helps.
    const content = new Blob([orders(rows, times.length)]);
    const thread = await client.createThread(AGENT);
    const began = performance.now();
    const { table } = await client.files.upload(thread.id, 'orders.csv', content);
    times.push(performance.now() - began);
    assert.equal(table?.rows, rows);
    size = content.size;
  }
  console.log(`  ${rows} rows, ${(size / MEGABYTE).toFixed(0)} MB: ${median(times).toFixed(0)} ms`);
  return median(times);
}

function orders(rows: number, seed: number): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    const day = String((row % 28) + 1).padStart(2, '0');
    return `${row + 1},2026-03-${day},region ${row % 12},${((row * 37 + seed) % 99_991) / 100}`;
  });
  return `id,day,region,amount\n${lines.join('\n')}\n`;
}
