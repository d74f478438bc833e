// Measures a planned turn of independent steps, from sending its message to reading its last event.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startModel, startStack, type Script, type Stack } from '@capstan/testkit';

const STEPS = 8;
const STEP_MS = 2000;
const TARGET_MS = 3500;
const WARM_UP_TURNS = 3;
const TURNS = 10;
const AGENT = 'wide';

const steps = Array.from({ length: STEPS }, (_, index) => ({
  id: `part-${index + 1}`,
  kind: 'action',
  goal: `Look into part ${index + 1}.`,
  successCriteria: 'A finding is stated.',
  dependsOn: [],
}));

const stages: Record<string, Script> = {
  router: () => ({ text: JSON.stringify({ route: 'plan' }) }),
  planner: () => ({ text: JSON.stringify({ steps }) }),
  worker: () => sleep(STEP_MS, { text: 'The part is sound.' }),
  verifier: () => ({ text: JSON.stringify({ passed: true, reason: 'It is stated.' }) }),
  synthesizer: () => ({ text: 'Every part is sound.' }),
};

const { values } = parseArgs({ options: { replicas: { type: 'string', default: '1' } } });
const stack = await startStack({ replicas: Number(values.replicas) });
const model = await startModel();
try {
  await addAgent(stack, model.url);
  const { tag } = model.script((request) => {
    const stage = stages[request.body.model];
    assert(stage, `The stage ${request.body.model} was not expected.`);
    return stage(request);
  });
  const times: number[] = [];
  while (times.length < WARM_UP_TURNS + TURNS) times.push(await timeTurn(stack, tag));
  report(times);
} finally {
  await Promise.all([model.close(), stack.stop()]);
}

/** Each stage has a model of its own name, by which the script knows it. */
async function addAgent({ admin }: Stack, baseUrl: string): Promise<void> {
  const names = Object.keys(stages);
  const models = names.map((id) => ({
    id,
    maxOutputTokens: 1000,
    usdPerMillion: { input: 1, output: 10 },
  }));
  const byStage = Object.fromEntries(names.map((id) => [id, { model: `scripted/${id}` }]));
  await admin.applyConfig({
    providers: [{ name: 'scripted', baseUrl, models }],
    profiles: [{ name: 'scripted', model: 'scripted/worker', stages: byStage }],
    agents: [{ name: AGENT, instructions: 'Help.', profile: 'scripted', mode: 'auto' }],
  });
}

async function timeTurn({ admin }: Stack, message: string): Promise<number> {
  const thread = await admin.createThread(AGENT);
  const began = performance.now();
  const { status, text, transcript } = await admin.ask(thread.id, message);
  const ms = performance.now() - began;
  const passed = transcript.plan?.steps.filter((step) => step.status === 'passed').length;
  assert.deepEqual([status, text, passed], ['completed', 'Every part is sound.', STEPS]);
  return ms;
}

function report(times: number[]): void {
  const sorted = times.slice(WARM_UP_TURNS).toSorted((a, b) => a - b);
  const slowest = Math.max(...sorted);
  console.log(`${STEPS} steps of ${STEP_MS} ms, with routing, planning, checks and the answer:`);
  console.log(`  first turn after the start  ${times[0]?.toFixed(0)} ms`);
  console.log(`  median of ${TURNS} warm turns     ${sorted[TURNS >> 1]?.toFixed(0)} ms`);
  console.log(`  slowest of them             ${slowest.toFixed(0)} ms (target: ${TARGET_MS} ms)`);
  if (slowest > TARGET_MS) process.exitCode = 1;
}
