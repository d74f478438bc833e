import { STEPS_QUEUE } from '@capstan/contracts';
import { gate, sql, until } from '@capstan/testkit';
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { temporalOf } from './embedded-temporal.ts';
import { planned, stepsOf } from './planned.ts';
import { useWorld, type Asked, type Settled } from './world.ts';

const world = await useWorld();
const { client, stack } = world;

afterEach(async () => {
  for (const name of ['turn-producer', 'step-worker'])
    await until(`each ${name}`, () => stack.pids(name).length === 2);
  for (const pid of stack.pids()) process.kill(pid, 'SIGCONT');
});

/** A plan caught with `done` passed, `talk` in mid-message and `send` in a side effect. */
async function midPlan() {
  const [talking, sending] = [gate(), gate()];
  const tools = await world.tools([{ name: 'send', run: () => sending.pass().then(() => 'sent') }]);
  const steps = [
    { id: 'done' },
    { id: 'talk', dependsOn: ['done'] },
    { id: 'send', dependsOn: ['done'] },
    { id: 'last', dependsOn: ['talk', 'send'] },
  ];
  const plan = planned(world, steps, {
    worker({ step, toolResults }) {
      if (step === 'talk') return { text: ['One', talking, ' two.'] };
      if (step === 'send' && toolResults.length === 0)
        return { calls: [{ name: tools.named('send') }] };
      return { text: `Found ${step}.` };
    },
  });
  const asked = await plan.start({ tools: [tools.grant] });
  await Promise.all([sending.reached, saidInSteps(asked, 'One')]);
  return {
    asked,
    plan,
    finish: () => [talking, sending].forEach((held) => held.open()),
    outcome: async () => {
      const turn = await world.settled(asked);
      return {
        answer: [turn.status, turn.text],
        talked: partsOf(turn, 'talk'),
        sent: tools.calls.length,
        lost: turn.calls.filter(({ status }) => status !== 'done').map(({ key }) => key),
        steps: steps.map(({ id }) => plan.of('worker', id).length),
        others: [plan.of('planner'), plan.of('verifier'), plan.of('synthesizer')].flat().length,
      };
    },
  };
}
const UNHARMED = {
  answer: ['completed', 'The answer.'],
  talked: [{ text: 'One two.' }],
  sent: 1,
  lost: [],
  steps: [1, 1, 2, 1],
  others: 6,
};
const TALKED_AGAIN = { ...UNHARMED, lost: ['step/talk/try/1/model/1'], steps: [1, 2, 2, 1] };

function partsOf(turn: Settled, step: string) {
  return stepsOf(turn)[step]!.tries.flatMap(({ parts }) => parts);
}

async function saidInSteps({ turnId }: Asked, text: string, times = 1): Promise<void> {
  let left = times;
  for await (const { event } of client.follow(turnId))
    if (event.type === 'TEXT_MESSAGE_CONTENT' && event.delta === text && --left === 0) return;
  throw new Error(`The turn ended before its steps had said "${text}".`);
}

function takenOver({ turnId }: Asked, scope: string) {
  const taken = 'SELECT strikes FROM scopes WHERE job_id = $1 AND name = $2 AND epoch > 1';
  return until(`a takeover of ${scope}`, async () =>
    (await sql<{ strikes: number }>(stack.databaseUrl, taken, [turnId, scope])).at(0),
  );
}

/** The pid of the step worker that runs a step. Temporal knows a worker as `pid@host`. */
async function workerOf({ turnId }: Asked, step: string): Promise<number> {
  const { workflow } = await temporalOf(stack);
  const { raw } = await workflow.getHandle(`turn/${turnId}/leg/1/step/${step}/try/1`).describe();
  return Number.parseInt(raw.pendingActivities![0]!.lastWorkerIdentity!);
}

/** Health needs only one replica, and an earlier test may have restarted the other, or Temporal. */
async function untilAllPoll(): Promise<void> {
  const { workflowService } = await temporalOf(stack);
  const queue = { namespace: 'default', taskQueue: { name: STEPS_QUEUE } };
  await until('polls from every step worker', async () => {
    const { pollers } = await workflowService.describeTaskQueue(queue);
    const polling = pollers.map(({ identity }) => Number.parseInt(identity!));
    return stack.pids('step-worker').every((pid) => polling.includes(pid));
  });
}

it('spreads a fan-out over the workers, and on Stop hangs up in every step and charges estimates', async () => {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
  const steps = [...ids.map((id) => ({ id })), { id: 'later', dependsOn: ids }];
  const plan = planned(world, steps, { worker: () => ({ text: 'So far', ending: 'hang' }) });
  await untilAllPoll();
  const asked = await plan.start();
  await saidInSteps(asked, 'So far', ids.length);
  const workers = await Promise.all(ids.map((id) => workerOf(asked, id)));
  expect(new Set(workers)).toEqual(new Set(stack.pids('step-worker')));

  await client.cancelTurn(asked.turnId);
  await Promise.all(plan.of('worker').map(({ closed }) => closed));
  const turn = await world.settled(asked);
  expect(turn.status).toBe('cancelled');
  expect(turn.transcript.plan?.steps).toMatchObject(steps.map(() => ({ status: 'cancelled' })));
  expect(ids.flatMap((id) => partsOf(turn, id))).toMatchObject(ids.map(() => ({ text: 'So far' })));
  // A lost call would be charged its whole reservation.
  const calls = turn.calls.filter(({ key, kind }) => kind === 'model' && key.startsWith('step/'));
  expect(calls).toMatchObject(ids.map(() => ({ status: 'failed', estimated: true })));
  expect(calls.every(({ usd }) => usd > 0 && usd < 0.01)).toBe(true);
  expect([plan.of('worker').length, plan.of('synthesizer').length]).toEqual([ids.length, 0]);
});

it('lets steps outlive a killed producer, whose successor joins them and repeats no call', async () => {
  const { asked, finish, outcome } = await midPlan();
  stack.signal('turn-producer', 'SIGKILL');
  await takenOver(asked, 'root');
  finish();
  expect(await outcome()).toMatchObject(UNHARMED);
});

it('takes a step from a frozen worker, which can write nothing when it wakes', async () => {
  const { asked, plan, finish, outcome } = await midPlan();
  const frozen = await workerOf(asked, 'talk');
  process.kill(frozen, 'SIGSTOP');
  await until('the call to be made again', () => plan.of('worker', 'talk')[1]);
  finish();
  process.kill(frozen, 'SIGCONT');
  expect(await outcome()).toMatchObject(TALKED_AGAIN);
});

it('loses only the model call in flight when every step worker is killed', async () => {
  const { asked, finish, outcome } = await midPlan();
  stack.signal('step-worker', 'SIGKILL');
  await takenOver(asked, 'step/send/try/1');
  finish();
  expect(await outcome()).toMatchObject(TALKED_AGAIN);
});

it('on SIGTERM, lets the model call of a step finish and hands the rest over without a strike', async () => {
  const { asked, finish, outcome } = await midPlan();
  stack.signal('step-worker', 'SIGTERM');
  expect(await takenOver(asked, 'step/send/try/1')).toEqual({ strikes: 0 });
  finish();
  expect(await outcome()).toMatchObject(UNHARMED);
});

it('keeps what steps finish while Temporal is down, and goes on when it is back', async () => {
  const { finish, outcome } = await midPlan();
  stack.signal('temporal', 'SIGKILL');
  finish();
  expect(await outcome()).toMatchObject(UNHARMED);
});

it('fails a step with the cause when its worker cannot read the key of its model', async () => {
  const plan = planned(world, [{ id: 'a' }]);
  const [agent, locked] = [await plan.agent(), await world.agent()];
  onTestFinished(async () => {
    await world.agent({ name: locked });
  });
  await sql(
    stack.databaseUrl,
    `UPDATE config_entries
     SET body = replace(body::text, '"sealed":"', '"sealed":"damaged.')::json, revision = lock_catalogue() + 1
     WHERE name = $1`,
    [locked],
  );
  const stages = {
    worker: { model: `${locked}/scripted` },
    planner: { model: `${agent}/planner` },
  };
  await client.applyConfig({ profiles: [{ name: agent, model: `${agent}/synthesizer`, stages }] });

  const asked = await world.say((await client.createThread(agent)).id, plan.tag);
  expect(stepsOf(await world.settled(asked)).a).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('CAPSTAN_OLD_SECRET_KEYS'),
  });
});

it('answers in part, within its time, when no step worker takes a step', async () => {
  const plan = planned(world, [{ id: 'a' }]);
  stack.signal('step-worker', 'SIGSTOP');
  const turn = await plan.run({ budget: { seconds: 3 } });
  expect([turn.status, stepsOf(turn).a?.status]).toEqual(['partial', 'stopped']);
  expect(plan.of('worker')).toEqual([]);
});
