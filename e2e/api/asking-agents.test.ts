import { MESSAGE_AGENT } from '@capstan/contracts';
import { gate, sql, until, type ReceivedRequest, type ScriptedReply } from '@capstan/testkit';
import { expect, it, onTestFailed } from 'vitest';
import { asking, auditedAsks, verdictsOf } from './asking.ts';
import { planned } from './planned.ts';
import { unique, useWorld, type Asked } from './world.ts';

const world = await useWorld();
const { stack, model, client } = world;

type Round = ScriptedReply | (() => Promise<ScriptedReply>);

/** A model that gives these replies to its first requests, and then only words. */
function replying(...rounds: Round[]) {
  return model.script(({ number }) => {
    const round = rounds[number] ?? { text: 'Done.' };
    return typeof round === 'function' ? round() : round;
  });
}

/** An agent that nobody has scripted, and a task that picks no other script for it. */
async function addressee(settings?: Parameters<typeof world.agent>[0]) {
  const agent = await world.agent(settings);
  const { tag } = replying();
  return { agent, ask: (task = 'Help.') => ({ agent, task: `${task} ${tag}` }) };
}

const isOffered = ({ tools }: ReceivedRequest) => tools.includes(MESSAGE_AGENT);

async function hopsOf({ threadId }: Asked) {
  return (await client.listHandoffs(threadId)).items;
}

async function followUpOf(asked: Asked) {
  const turnId = await until('the follow-up', async () => {
    const followUp = (await hopsOf(asked))[0]?.followUp;
    return followUp?.status === 'admitted' && followUp.turnId;
  });
  return world.settled({ ...asked, turnId });
}

it('offers the tool by its grant alone, and lists whom it reaches', async () => {
  const legal = await world.agent({ description: 'Reads contracts.' });
  const [hidden, other] = [await world.agent({ teams: ['board'] }), await world.agent()];
  const person = await world.person();
  const offerTo = async (settings: Parameters<typeof world.agent>[0]) => {
    const { tag, requests } = replying();
    await person.settled(await person.ask(tag, settings));
    return requests[0].body.tools.find((tool) => tool.function.name === MESSAGE_AGENT)?.function;
  };

  const { description } = await offerTo({ handsTo: [legal, hidden] });
  expect(description).toContain(`- ${legal}: Reads contracts.`);
  expect(description).not.toMatch(new RegExp(`${hidden}|${other}`));
  expect(await offerTo({ tools: ['math__*', 'message_*'] })).toBeUndefined();
  expect(await offerTo({ handsTo: [hidden] })).toBeUndefined();
});

it('makes three hops of a turn, one of the same ask, and then takes the tool off offer', async () => {
  const { agent, ask } = await addressee();
  const { tag, requests } = replying(
    asking(ask('One.'), { ...ask('One.'), agent: `id:${agent}` }),
    asking(ask('Two.'), ask('Three.'), ask('Four.'), ask('One.')),
  );
  const asked = await world.ask(tag, { handsTo: [agent] });
  const turn = await world.settled(asked);

  expect(turn.status).toBe('completed');
  expect(verdictsOf(turn)).toEqual(['asked', 'repeated', 'asked', 'asked', 'too_many', 'repeated']);
  expect(requests.slice(0, 3).map(isOffered)).toEqual([true, true, false]);
  expect(requests[2].toolResults[1]).toContain('already asked');
  expect(requests[2].toolResults[4]).toContain('limit of 3 handoffs');
  expect((await hopsOf(asked)).map(({ task }) => task.split(' ')[0])).toEqual([
    'One.',
    'Two.',
    'Three.',
  ]);
  expect(await auditedAsks(world, turn.id)).toEqual([
    'handoff.asked',
    'handoff.repeated',
    'handoff.asked',
    'handoff.asked',
    'handoff.refused: too_many',
    'handoff.repeated',
  ]);
});

it('refuses in words, fails no turn, and does not tell a hidden agent from a missing one', async () => {
  const [granted, other] = [await world.agent(), await world.agent()];
  const hidden = await world.agent({ teams: ['board'] });
  const names = [hidden, 'nobody\0\ud800', `id:${hidden}`, other];
  const { tag, requests } = replying(
    asking(...names.map((agent) => ({ agent, task: 'Help.' })), { agent: granted }, 'Ask her.'),
  );
  const person = await world.person();
  const asked = await person.ask(tag, { handsTo: [granted, hidden] });
  const turn = await person.settled(asked);

  const reasons = [
    'unknown_agent',
    'unknown_agent',
    'unknown_agent',
    'not_granted',
    'invalid_arguments',
    'invalid_arguments',
  ];
  expect([turn.status, ...verdictsOf(turn)]).toEqual(['completed', ...reasons]);
  expect(new Set(requests[1].toolResults.slice(0, 3)).size).toBe(1);
  expect(await auditedAsks(world, turn.id)).toEqual(
    reasons.map((why) => `handoff.refused: ${why}`),
  );
  expect((await person.client.listHandoffs(asked.threadId)).items).toEqual([]);
});

it('refuses and audits a call from an agent that was never offered the tool', async () => {
  const { ask } = await addressee();
  const turn = await world.settled(await world.ask(replying(asking(ask())).tag));
  expect([turn.status, ...verdictsOf(turn)]).toEqual(['completed', 'not_granted']);
  expect(await auditedAsks(world, turn.id)).toEqual(['handoff.refused: not_granted']);
});

it("refuses a name that the person's own agent has too, and takes the id", async () => {
  const person = await world.person();
  const { agent, ask } = await addressee();
  const own = await person.client.agents.create({ name: agent, instructions: 'Mine.' });
  const { tag, requests } = replying(asking(ask()), asking({ ...ask(), agent: `id:${agent}` }));
  const turn = await person.settled(await person.ask(tag, { handsTo: [agent] }));

  expect(verdictsOf(turn)).toEqual(['ambiguous_agent', 'asked']);
  for (const id of [agent, own.id]) expect(requests[1].toolResults[0]).toContain(`id:${id}`);
});

it('refuses the next hop of a turn once the grant is taken away', async () => {
  const { agent, ask } = await addressee();
  const name = unique('asker');
  const { tag } = replying(asking(ask('One.')), async () => {
    await world.agent({ name, handsTo: [] });
    return asking(ask('Two.'));
  });
  const turn = await world.settled(await world.ask(tag, { name, handsTo: [agent] }));
  expect([turn.status, ...verdictsOf(turn)]).toEqual(['completed', 'asked', 'not_granted']);
});

it("decides each hop by the person's teams as they are then", async () => {
  const team = unique('team');
  const person = await world.person();
  const { id } = await person.client.me();
  await stack.admin.users.update(id, { teams: [team] });
  const { agent, ask } = await addressee({ teams: [team] });
  const { tag } = replying(asking(ask('One.')), async () => {
    await stack.admin.users.update(id, { teams: [] });
    return asking(ask('Two.'));
  });
  const turn = await person.settled(await person.ask(tag, { handsTo: [agent] }));
  expect(verdictsOf(turn)).toEqual(['asked', 'unknown_agent']);
});

it('takes a failed read of the grants for a no, and goes on with the turn', async () => {
  const { agent, ask } = await addressee();
  // A column that only the roster reads, since claims and listings need the table.
  const rename = (from: string, to: string) =>
    sql(stack.databaseUrl, `ALTER TABLE personal_agents RENAME ${from} TO ${to}`);
  const breakRoster = () => rename('definition', 'mislaid');
  const mendRoster = () => rename('mislaid', 'definition');
  onTestFailed(async () => {
    await Promise.allSettled([mendRoster()]);
  });
  const { tag, requests } = replying(
    () => breakRoster().then(() => asking(ask())),
    () => mendRoster().then(() => asking(ask())),
  );
  const turn = await world.settled(await world.ask(tag, { handsTo: [agent] }));

  expect([turn.status, ...verdictsOf(turn)]).toEqual(['completed', 'unavailable', 'asked']);
  expect(requests[1].toolResults[0]).not.toMatch(/column|definition/);
  expect(await auditedAsks(world, turn.id)).toEqual([
    'handoff.refused: unavailable',
    'handoff.asked',
  ]);
});

it('lets neither an addressee nor the follow-up ask, whatever their models claim', async () => {
  const third = await world.agent();
  const expert = await world.agent({ instructions: 'Advise.', handsTo: [third] });
  const { tag, requests } = model.script(({ body, toolResults }) => {
    if (toolResults.length > 0) return { text: `Done. ${tag}` };
    const agent = JSON.stringify(body.messages[0]).includes('Advise.') ? third : expert;
    return asking({ agent, task: tag, depth: 0, origin: null });
  });
  const asked = await world.ask(tag, { handsTo: [expert] });

  expect(verdictsOf(await followUpOf(asked))).toEqual(['follow_up']);
  const [hop, ...others] = await hopsOf(asked);
  expect([verdictsOf(await world.settled(hop)), others]).toEqual([['too_deep'], []]);
  expect([requests.length, requests.filter(isOffered).length]).toEqual([6, 2]);
});

it("shares the cap among a plan's steps, and offers a later step only what is left", async () => {
  const { agent, ask } = await addressee({ description: 'Reads contracts.' });
  const plan = planned(world, [{ id: 'a' }, { id: 'b' }, { id: 'c', dependsOn: ['a', 'b'] }], {
    direct: () => ({ text: 'Done.' }),
    worker: ({ step, toolResults }) =>
      step === 'c' || toolResults.length > 0
        ? { text: 'Asked.' }
        : asking(ask(`${step}1`), ask(`${step}2`)),
  });
  const turn = await plan.run({ handsTo: [agent] });

  expect(turn.status).toBe('completed');
  expect(verdictsOf(turn).toSorted()).toEqual(['asked', 'asked', 'asked', 'too_many']);
  expect(plan.of('planner')[0].shown).toContain(`- ${agent}: Reads contracts.`);
  expect(isOffered(plan.of('worker', 'c')[0])).toBe(false);
});

it('lets a sub-agent ask only if it was given the tool', async () => {
  const { agent, ask } = await addressee();
  const delegation = (tools: string[]) => ({
    name: 'sandbox__delegate',
    args: { task: plan.tag, tools },
  });
  const plan = planned(world, [], {
    direct: ({ number }) =>
      number > 0 ? { text: 'Done.' } : { calls: [delegation([MESSAGE_AGENT]), delegation([])] },
    subagent: ({ toolResults }) => (toolResults.length > 0 ? { text: 'Tried.' } : asking(ask())),
  });
  const asked = await plan.start({
    mode: 'direct',
    tools: ['sandbox__delegate'],
    handsTo: [agent],
  });

  expect(verdictsOf(await world.settled(asked))).toEqual(['asked', 'not_granted']);
  expect(await hopsOf(asked)).toMatchObject([{ askingTurnId: asked.turnId }]);
});

it("stops an addressee at its asker's budget, which its own allowance cannot raise", async () => {
  const budget = { usd: 50, onExhausted: 'ask', autoGrant: { usd: 50 } } as const;
  const expert = await world.agent({ tools: ['math__*'], budget });
  const askerEnded = gate();
  const work = model.script(async ({ number, tools }) => {
    await askerEnded.pass();
    const calls = [{ name: 'math__calculate', args: { expression: `${number} + 1` } }];
    return tools.length > 0 ? { calls, usage: { input: 100, output: 250 } } : { text: 'So far.' };
  });
  const { tag } = replying(asking({ agent: expert, task: work.tag }));
  const asked = await world.ask(tag, { handsTo: [expert], budget: { usd: 0.04 } });
  const first = await world.settled(asked);
  askerEnded.open();
  const followUp = await followUpOf(asked);

  const hop = await world.settled((await hopsOf(asked))[0]);
  expect(hop.status).toBe('partial');
  expect(hop.text).toContain('the shared budget of $0.04');
  const spent = first.spend.usd + hop.spend.usd + followUp.spend.usd;
  expect(spent).toBeLessThanOrEqual(0.04);
  expect(await client.spending.ofTurn(hop.id)).toMatchObject({
    requests: [],
    shared: [{ unit: 'usd', limit: 0.04, used: expect.closeTo(spent, 9) }],
  });
});
