import { allPages } from '@capstan/client';
import type { ConfigInput } from '@capstan/contracts';
import {
  agUi,
  gate,
  sql,
  startRemoteAgent,
  until,
  type RemoteRun,
  type RemoteStep,
} from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { runReaching, runToEnd, scheduleOf } from './scheduled.ts';
import { trailOf } from './trail.ts';
import { statusesOf, unique, useWorld, type Asked } from './world.ts';

const TOKEN = 'remote-token-in-plain-words';

const world = await useWorld();
const { client, stack } = world;

type Settings = Partial<NonNullable<ConfigInput['agents']>[number]>;

async function remote(script: (run: RemoteRun) => RemoteStep[], settings: Settings = {}) {
  const server = await startRemoteAgent(script);
  onTestFinished(async () => server[Symbol.asyncDispose]());
  const entry = { name: unique('remote'), instructions: '', url: server.url, ...settings };
  await client.applyConfig({ agents: [entry] });
  const ask = async (message = 'Hello', person = world): Promise<Asked> =>
    person.say((await person.client.createThread(entry.name)).id, message);
  return { entry, name: entry.name, runs: server.runs, ask };
}

async function openInterrupts({ turnId }: Asked) {
  return (await client.interrupts.list({ turnId, status: 'open' })).items;
}

it('answers a person in the same log, with their history and its state, and on record', async () => {
  const { name, runs, ask } = await remote(
    ({ n }) => [
      agUi.started,
      ...agUi.calls(`call-${n}`, 'find', { n }),
      agUi.result(`call-${n}`, 'Found.'),
      { type: 'STATE_DELTA', delta: [{ op: 'add', path: '/seen', value: n }] },
      ...agUi.says(`Answer ${n} \0\ud800.`, `said-${n}`),
      agUi.finished,
    ],
    { instructions: 'Be brief.' },
  );
  const person = await world.person();
  const me = await person.client.me();
  const first = await person.settled(await ask('First \0', person));
  await person.settled(await person.say(first.threadId, 'Second'));

  expect(first).toMatchObject({
    status: 'completed',
    text: 'Answer 0 \0\ud800.',
    spend: { usd: 0 },
  });
  expect(first.calls).toMatchObject([{ key: 'remote/1', name: `agui__${name}`, status: 'done' }]);
  expect(runs[1]?.input).toMatchObject({
    threadId: first.threadId,
    state: { seen: 0 },
    tools: [],
    forwardedProps: { capstan: { agent: name, user: { id: me.id }, interactive: true } },
    messages: [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'First \0' },
      { role: 'assistant', toolCalls: [{ id: 'call-0', function: { name: 'find' } }] },
      { role: 'tool', toolCallId: 'call-0', content: 'Found.' },
      { role: 'assistant', id: 'said-0', content: first.text },
      { role: 'user', content: 'Second' },
    ],
  });
  expect(await trailOf(stack, me.id)).toContain('tool.finished: done');
  for (const path of [`/turns/${first.id}/cost`, `/threads/${first.threadId}/context`])
    expect((await person.request('GET', path)).status).toBe(200);
});

it('keeps its token sealed, and sends it only to the address that it was given for', async () => {
  const { entry, runs, ask } = await remote(
    ({ headers }) => [{ type: 'RUN_ERROR', message: `Who is ${headers.authorization}?` }],
    { token: TOKEN },
  );
  const { token: _, ...exported } = entry;
  await client.applyConfig({ agents: [exported] });
  const failed = await world.settled(await ask());
  await client.applyConfig({ agents: [{ ...exported, url: `${entry.url}/moved` }] });
  await world.settled(await ask());

  expect(runs.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${TOKEN}`, undefined]);
  expect(failed.transcript.error).toEqual({
    code: 'remote_failed',
    message: `The remote agent ${entry.name} reported an error: Who is Bearer [hidden]?`,
  });
  for (const table of ['config_entries', 'turns', 'calls', 'log_batches', 'audit_entries']) {
    const query = `SELECT FROM ${table} t WHERE strpos(t::text, $1) > 0`;
    expect(await sql(stack.databaseUrl, query, [TOKEN])).toEqual([]);
  }
  const listed = await allPages((page) => client.listAgents(page));
  expect(JSON.stringify(listed)).not.toContain(entry.url);
});

it('refuses what a remote agent could not use, and says which', async () => {
  const { entry, name, runs, ask } = await remote(() => agUi.answer('Hi.'));
  const apply = (changes: Settings) => client.applyConfig({ agents: [{ ...entry, ...changes }] });
  const { id } = await client.createThread(name);

  await expect(apply({ tools: ['math__*'] })).rejects.toThrow('remote, so it cannot use "tools"');
  await expect(apply({ url: undefined, token: 'x' })).rejects.toThrow('only an agent with a url');
  await expect(apply({ url: 'file:///agent' })).rejects.toThrow('must be an http or https URL');
  await expect(client.send(id, 'Hi', { mode: 'preview' })).rejects.toThrow('mode: ');
  await apply({ token: { env: 'UNSET_REMOTE_TOKEN' } });
  await expect(ask()).rejects.toThrow('UNSET_REMOTE_TOKEN is not set');
  expect(runs).toEqual([]);
});

it('goes on with a thread that began while the agent ran here', async () => {
  const name = await world.agent();
  const { tag } = world.model.script(() => ({ text: 'From here.' }));
  const { threadId } = await world.settled(
    await world.say((await client.createThread(name)).id, tag),
  );
  const { runs } = await remote(() => agUi.answer('From afar.'), { name });

  expect((await world.settled(await world.say(threadId, 'Again'))).text).toBe('From afar.');
  expect(runs[0]?.input.messages.map(({ content }) => content)).toEqual([
    tag,
    'From here.',
    'Again',
  ]);
});

it('hangs up at Stop, and keeps what was said', async () => {
  const { runs, ask } = await remote(() => [...agUi.begins('So far'), gate()]);
  const asked = await ask();
  await world.hear(asked, 'So far');
  await client.cancelTurn(asked.turnId);

  const stopped = await world.settled(asked);
  await runs[0]?.closed;
  expect(stopped).toMatchObject({ status: 'cancelled', text: 'So far' });
  expect(statusesOf(stopped, 'tool')).toEqual(['unknown']);
});

it("hangs up when the turn's time is over, or the server has been silent for too long", async () => {
  const hangs = (): RemoteStep[] => [...agUi.begins('So far'), gate()];
  const ended = async (settings: Settings) => {
    const { runs, ask } = await remote(hangs, settings);
    const { status, transcript } = await world.settled(await ask());
    await runs[0]?.closed;
    return { status, parts: transcript.parts };
  };

  expect(
    await Promise.all([ended({ budget: { seconds: 3 } }), ended({ idleSeconds: 2 })]),
  ).toMatchObject([
    { status: 'partial', parts: [{ text: 'So far' }, { code: 'out_of_time' }] },
    { status: 'partial', parts: [{ text: 'So far' }, { code: 'remote_cut_off' }] },
  ]);
});

it("puts a server's interrupts to the person, and resumes it with their answers", async () => {
  const responseSchema = { type: 'object', properties: { amount: { type: 'number' } } };
  const { runs, ask } = await remote(({ n }) =>
    n === 0
      ? [
          ...agUi.calls('pay', 'refund'),
          agUi.interrupted(
            { id: 'may', reason: 'tool_call', toolCallId: 'pay', message: 'Refund it?' },
            { id: 'sum', reason: 'input_required', message: 'How much?', responseSchema },
            { id: 'why', reason: 'input_required', message: 'Why?' },
          ),
        ]
      : [agUi.result('pay', 'Refunded.'), ...agUi.answer('Done.')],
  );
  const asked = await ask();
  expect((await world.settled(asked)).status).toBe('paused');
  const answers = [{ text: 'Yes' }, { values: { amount: 5 } }, { decision: 'deny' as const }];
  const open = (await openInterrupts(asked)).toSorted((a, b) => a.callKey.localeCompare(b.callKey));
  expect(open.map(({ kind }) => kind)).toEqual(['question', 'input', 'question']);
  for (const [index, { id }] of open.entries()) await client.interrupts.answer(id, answers[index]!);

  const resumed = await world.settled(asked);
  expect(resumed).toMatchObject({ status: 'completed', text: 'Done.' });
  expect(resumed.transcript.parts[0]).toMatchObject({ status: 'done', result: 'Refunded.' });
  expect(runs).toHaveLength(2);
  expect(runs[1]?.input.resume).toEqual([
    { interruptId: 'may', status: 'resolved', payload: { approved: true } },
    { interruptId: 'sum', status: 'resolved', payload: { amount: 5 } },
    { interruptId: 'why', status: 'cancelled' },
  ]);
});

it('tells a server, once, that the question which a new message passed over is cancelled', async () => {
  const { runs, ask } = await remote(({ n }) => {
    if (n === 0) return [agUi.interrupted({ id: 'why', reason: 'input_required' })];
    if (n === 1) return [(response) => response.writeHead(503)];
    return n === 2 ? [{ type: 'RUN_ERROR', message: 'No.' }] : agUi.answer('Fine.');
  });
  const { threadId } = await world.settled(await ask());
  for (const message of ['Never mind', 'Hello?', 'Again'])
    await world.settled(await world.say(threadId, message));

  const cancelled = [{ interruptId: 'why', status: 'cancelled' }];
  expect(runs.map(({ input }) => input.resume)).toEqual([
    undefined,
    cancelled,
    cancelled,
    undefined,
  ]);
});

it('does not wait for an answer where there is nobody to give one', async () => {
  const { ask } = await remote(() => [agUi.interrupted({ id: 'i', reason: 'x', message: 'Why?' })]);
  const service = await world.person('editor', 'service');
  const { transcript } = await service.settled(await ask('Hello', service));

  expect(transcript.error).toMatchObject({
    code: 'remote_unanswered',
    message: expect.stringContaining('Why?'),
  });
});

it('takes a hop, whose answer goes back to the agent that asked', async () => {
  const { name, runs } = await remote(() => agUi.answer('The far answer.'));
  const args = { agent: name, task: 'Look it up.', constraints: 'Be brief.', expecting: 'A line.' };
  const { tag, requests } = world.model.script(({ number }) =>
    number ? { text: 'Noted.' } : { calls: [{ name: 'message_agent', args }] },
  );
  await world.ask(tag, { handsTo: [name] });

  await until('the follow-up', () =>
    JSON.stringify(requests.at(-1) ?? '').includes('The far answer.'),
  );
  expect(runs).toHaveLength(1);
  for (const part of [tag, args.task, args.constraints, args.expecting])
    expect(runs[0]?.input.messages.at(-1)?.content).toContain(part);
});

it('runs on a schedule, told that nobody is there and what it answered last', async () => {
  const { name: agent, runs } = await remote(({ n }) => agUi.answer(`Answer ${n}.`));
  const person = await world.person();
  const schedule = await scheduleOf(person, { agent, prompt: 'Report.' });
  await runToEnd(person, schedule);

  expect(await runToEnd(person, schedule)).toMatchObject({
    status: 'completed',
    excerpt: 'Answer 1.',
  });
  expect(runs[1]?.input).toMatchObject({
    forwardedProps: { capstan: { interactive: false } },
    messages: [{ content: expect.stringMatching(/Nobody is there.*Answer 0\..*Report\./s) }],
  });
  await expect(person.client.schedules.update(schedule.id, { profile: 'any' })).rejects.toThrow(
    'is a remote agent',
  );
});

it("ends a run at the server's question, unless its schedule lets that wait in the inbox", async () => {
  const { name: agent, runs } = await remote(({ n }) =>
    n < 2
      ? [agUi.interrupted({ id: 'why', reason: 'input_required', message: 'Which year?' })]
      : agUi.answer('Done.'),
  );
  const person = await world.person();
  const { schedules, interrupts } = person.client;
  const schedule = await scheduleOf(person, { agent, prompt: 'Report.' });
  expect(await runToEnd(person, schedule)).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('Which year?'),
  });

  await schedules.update(schedule.id, { approvals: { onApproval: 'wait' } });
  const run = await runReaching(person, await schedules.runNow(schedule.id), 'paused');
  const [question] = (await interrupts.list({ status: 'open' })).items;
  await interrupts.answer(question!.id, { text: '2027' });
  expect(await runReaching(person, run)).toMatchObject({ status: 'completed', excerpt: 'Done.' });
  expect(runs[2]?.input.resume).toMatchObject([{ interruptId: 'why', status: 'resolved' }]);
});

it('after a kill, keeps what was said, and does not send the message again', async () => {
  const { runs, ask } = await remote(() => [
    ...agUi.begins('So far'),
    ...agUi.calls('c', 'pay'),
    gate(),
  ]);
  const asked = await ask();
  for await (const { event } of client.follow(asked.turnId))
    if (event.type === 'TOOL_CALL_END') break;
  stack.signal('turn-producer', 'SIGKILL');

  const cut = await world.settled(asked);
  expect(cut.status).toBe('partial');
  expect(cut.transcript.parts).toMatchObject([
    { text: 'So far', open: false },
    { name: 'remote__pay', status: 'unknown' },
    { code: 'remote_cut_off', text: expect.stringContaining('not sent again') },
  ]);
  expect(statusesOf(cut, 'tool')).toEqual(['unknown']);
  expect(runs).toHaveLength(1);
  await until('both producers', () => stack.pids('turn-producer').length === 2);
});
