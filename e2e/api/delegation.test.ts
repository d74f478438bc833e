import { allParts, subagentsIn } from '@capstan/contracts';
import { askingTool, gate, startMcpServer, until, type ScriptedReply } from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { planned, type StageRequest } from './planned.ts';
import { READ_ONLY, statusesOf, unique, useWorld } from './world.ts';

const world = await useWorld();
const { client, stack } = world;

type Script = (request: StageRequest) => ScriptedReply;

const DIRECT = { mode: 'direct' } as const;

/** An agent that delegates one task, and then answers with the report. */
function delegating(tools: string[], subagent: Script, afterwards?: Script) {
  const caller: Script = (request) =>
    request.toolResults.length > 0
      ? (afterwards?.(request) ?? { text: `Report: ${request.toolResults[0]}` })
      : { calls: [{ name: 'sandbox__delegate', args: { task: `Do ${plan.tag}`, tools } }] };
  const plan = planned(world, [{ id: 'a' }], { direct: caller, worker: caller, subagent });
  return plan;
}

it('runs a sub-agent on the journal and budget of its turn, and shows its work in the call', async () => {
  const tools = await world.tools([
    { name: 'look', hints: READ_ONLY, run: () => 'forty-two' },
    { name: 'unnamed', hints: READ_ONLY },
  ]);
  const plan = delegating([tools.named('look')], ({ toolResults }) =>
    toolResults.length > 0
      ? { text: `It is ${toolResults[0]}.` }
      : { calls: [{ name: tools.named('look') }] },
  );
  const turn = await plan.run({ ...DIRECT, tools: ['sandbox__*', 'data__*', tools.grant] });

  expect([turn.status, turn.text]).toEqual(['completed', 'Report: It is forty-two.']);
  expect(turn.calls.filter(({ kind }) => kind !== 'read').map(({ key }) => key)).toEqual([
    'model/1',
    'model/1/tool/1/model/1',
    'model/1/tool/1/model/1/tool/1',
    'model/1/tool/1/model/2',
    'model/1/tool/1',
    'model/2',
  ]);
  expect(turn.spend.tokens).toBe(440);
  expect(subagentsIn(turn.transcript.parts)).toMatchObject([
    { open: false, parts: [{ status: 'done', result: 'forty-two' }, { text: 'It is forty-two.' }] },
  ]);
  const { tools: offered, body, shown } = plan.of('subagent')[0];
  expect(offered).toEqual(
    expect.arrayContaining(['sandbox__run_python', 'data__query', tools.named('look')]),
  );
  for (const name of ['sandbox__delegate', 'ask_person', tools.named('unnamed')])
    expect(offered).not.toContain(name);
  expect(JSON.stringify(body.tools)).toContain('"required":["code"]');
  expect(shown).toContain('Help.');
});

it('gives a sub-agent no tool that needs approval, even where approvals are skipped', async () => {
  const tools = await world.tools([
    { name: 'pay', hints: { destructiveHint: true } },
    { name: 'unnamed', hints: READ_ONLY },
  ]);
  const forbidden = [tools.named('pay'), tools.named('unnamed'), 'sandbox__delegate', 'ask_person'];
  const args = { task: 'Again.', question: 'May I?' };
  const plan = delegating([tools.named('pay'), 'ext__nowhere__x'], ({ toolResults }) =>
    toolResults.length > 0 ? { text: 'No.' } : { calls: forbidden.map((name) => ({ name, args })) },
  );
  const turn = await plan.run(
    { ...DIRECT, tools: ['sandbox__*', tools.grant] },
    { skipApprovals: true },
  );

  expect(statusesOf(turn, 'tool')).toEqual([...Array(4).fill('refused'), 'done']);
  expect(tools.calls).toEqual([]);
  expect((await client.interrupts.list({ turnId: turn.id })).items).toEqual([]);
  expect(plan.of('subagent')[0].tools).not.toContain('data__query');
  expect(turn.text).toContain(`${tools.named('pay')} was withheld: it needs approval`);
  expect(turn.text).toContain('"ext__nowhere__x" is not among your tools.');
});

it('starts no sub-agent for an agent that was not granted the tool', async () => {
  const plan = delegating([], () => ({ text: 'Started.' }));
  const turn = await plan.run({ ...DIRECT, tools: ['sandbox__run_python'] });
  expect([statusesOf(turn, 'tool'), plan.of('subagent')]).toEqual([['refused'], []]);
});

it('tells a sub-agent to stop and report after three repeats of an answered call', async () => {
  let count = 0;
  const tools = await world.tools([{ name: 'look', hints: READ_ONLY, run: () => `${++count}` }]);
  const plan = delegating([tools.grant], (request) =>
    request.tools.length > 0 ? { calls: [{ name: tools.named('look') }] } : { text: 'So far.' },
  );
  const turn = await plan.run({ ...DIRECT, tools: ['sandbox__*', tools.grant] });

  expect(count).toBe(4);
  expect(plan.of('subagent').at(-1).shown).toContain('Stop, and report.');
  expect([turn.status, turn.text]).toEqual([
    'completed',
    expect.stringMatching(/kept repeating.*So far\.$/s),
  ]);
});

async function askingServer() {
  const requestedSchema = { type: 'object', properties: { city: { type: 'string' } } };
  const form = { message: 'Where to?', requestedSchema };
  const server = await startMcpServer([askingTool('book', { form })], { era: 'newer' });
  onTestFinished(server.close);
  const name = unique('server');
  await client.applyConfig({
    mcpServers: [{ name, url: server.url, forms: true, readOnly: ['book'] }],
  });
  const book = { name: `ext__${name}__book`, args: { day: 3 } };
  const subagent: Script = ({ toolResults }) =>
    toolResults.length > 0 ? { text: toolResults.join() } : { calls: [book] };
  return { server, book, subagent, agent: { ...DIRECT, tools: ['sandbox__*', book.name] } };
}

async function answerOpen(threadId: string) {
  const { items } = await client.interrupts.list({ threadId, status: 'open' });
  expect(items).toMatchObject([{ kind: 'input' }]);
  await client.interrupts.answer(items[0].id, { values: { city: 'Oslo' } });
}

it("records an upstream's request and returns, and a later turn's identical call uses the answer once", async () => {
  const { server, book, subagent, agent } = await askingServer();
  const plan = delegating([book.name], subagent);
  const first = await plan.start(agent);
  const asking = await world.settled(first);
  expect(asking.status).toBe('completed');
  expect(asking.text).toContain(`call ${book.name} yourself with the same arguments: {"day":3}`);
  expect(allParts(asking.transcript)[0]).toMatchObject({ interruptId: expect.any(String) });

  const again = async () => (await world.settled(await world.say(first.threadId, plan.tag))).text;
  expect([await again(), server.calls.length]).toEqual([expect.not.stringContaining('Oslo'), 1]);
  await answerOpen(first.threadId);
  expect(await again()).toContain('Oslo');
  expect(await again()).not.toContain('Oslo');
});

it("lets the caller wait for its sub-agent's request by making the same call", async () => {
  const { server, book, subagent, agent } = await askingServer();
  const plan = delegating([book.name], subagent, ({ toolResults }) =>
    toolResults.length > 1 ? { text: toolResults[1] } : { calls: [book] },
  );
  const asked = await plan.start(agent);
  expect([(await world.settled(asked)).status, server.calls.length]).toEqual(['paused', 1]);
  await answerOpen(asked.threadId);
  expect((await world.settled(asked)).text).toContain('Oslo');
});

it('keeps apart the words of sub-agents that run side by side', async () => {
  const words = (name: string) => Array.from({ length: name.length * 4 }, (_, at) => name + at);
  const names = ['ab', 'cde'];
  const plan = planned(world, [], {
    direct: ({ toolResults }) =>
      toolResults.length > 0
        ? { text: 'Done.' }
        : {
            calls: names.map((name) => ({
              name: 'sandbox__delegate',
              args: { task: `${plan.tag} as <${name}>` },
            })),
          },
    subagent: ({ shown }) => ({ text: words(/as <(\w+)>/.exec(shown)[1]), everyMs: 5 }),
  });
  const turn = await plan.run({ ...DIRECT, tools: ['sandbox__*'] });
  expect(subagentsIn(turn.transcript.parts)).toMatchObject(
    names.map((name) => ({ parts: [{ text: words(name).join('') }] })),
  );
});

it("goes on from a sub-agent's last finished call when its step's worker is killed", async () => {
  const tools = await world.tools([{ name: 'send', run: () => 'sent' }]);
  const plan = delegating([tools.grant], ({ toolResults }) => {
    if (toolResults.length === 0) return { calls: [{ name: tools.named('send') }] };
    return plan.of('subagent').length > 2 ? { text: 'Whole.' } : { text: 'Half', ending: 'hang' };
  });
  const asked = await plan.start({ tools: ['sandbox__*', tools.grant] });
  for await (const { event } of client.follow(asked.turnId))
    if (event.type === 'TEXT_MESSAGE_CONTENT') break;
  stack.signal('step-worker', 'SIGKILL');

  const turn = await world.settled(asked);
  expect([turn.status, tools.calls.length]).toEqual(['completed', 1]);
  expect(turn.transcript.plan.steps[0].tries).toMatchObject([
    {
      parts: [
        { result: 'Whole.', subagent: { parts: [{ result: 'sent' }, { text: 'Whole.' }] } },
        { text: 'Report: Whole.' },
      ],
    },
  ]);
});

it("closes a sub-agent's run when the turn is stopped", async () => {
  const held = gate();
  const plan = delegating([], () => ({ text: ['So far', held] }));
  const asked = await plan.start({ ...DIRECT, tools: ['sandbox__*'] });
  await held.reached;
  await client.cancelTurn(asked.turnId);

  const turn = await world.settled(asked);
  expect(turn.status).toBe('cancelled');
  expect(turn.transcript.parts).toMatchObject([{ status: 'failed', subagent: { open: false } }]);
});

it('pauses a sub-agent for more budget, and goes on in the same run', async () => {
  const tools = await world.tools([{ name: 'look', hints: READ_ONLY }]);
  const plan = delegating([tools.grant], ({ toolResults }) =>
    toolResults.length > 0
      ? { text: 'Afforded.' }
      : { calls: [{ name: tools.named('look') }], usage: { input: 100, output: 1000 } },
  );
  const asked = await plan.start({
    ...DIRECT,
    tools: ['sandbox__delegate', tools.grant],
    budget: { usd: 0.016, onExhausted: 'ask' },
  });
  expect(subagentsIn((await world.settled(asked)).transcript.parts)).toHaveLength(1);
  await until('the turn to end', async () => {
    const { items } = await client.interrupts.list({ turnId: asked.turnId, status: 'open' });
    for (const { id } of items) await client.interrupts.answer(id, { decision: 'approve' });
    return (await client.getTurn(asked.turnId)).status === 'completed';
  });

  const { text, events } = await world.settled(asked);
  expect([text, tools.calls.length]).toEqual(['Report: Afforded.', 1]);
  expect(events.filter(({ type }) => type === 'SUBAGENT_STARTED')).toHaveLength(2);
});
