import { gate, type Maker, makerSays, startMaker, until } from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { PROVIDER_KEY, statusesOf, unique, useWorld } from './world.ts';

const world = await useWorld();
const { client, stack } = world;

const MODELS: [Maker, id: string][] = [
  ['anthropic', 'claude-sonnet-4-5'],
  ['google', 'gemini-3-flash-preview'],
  ['openai', 'gpt-5.4'],
];

/** A turn whose model has thought, signed its thinking and called a tool, which is still running. */
async function waitingOnTool(kind: Maker, id: string) {
  const held = gate();
  const tools = await world.tools([{ name: 'send', run: () => held.pass().then(() => 'sent') }]);
  const calls = [{ name: tools.named('send'), args: '{}' }];
  const { url, requests, close } = await startMaker(({ number }) =>
    makerSays(kind, {
      thinking: 'Hm.',
      signature: `signature-${number}`,
      ...(number === 0 ? { calls } : { text: 'Sent.' }),
    }),
  );
  onTestFinished(close);

  const name = unique(kind);
  const models = [{ id, usdPerMillion: { input: 1, output: 10, cachedInput: 0.1 } }];
  await stack.admin.applyConfig({
    providers: [{ name, kind, baseUrl: url, apiKey: PROVIDER_KEY, models }],
    profiles: [{ name, model: `${name}/${id}`, reasoning: 'low' }],
    agents: [{ name, instructions: 'Help.', profile: name, tools: [tools.grant] }],
  });
  const asked = await world.say((await client.createThread(name)).id, 'Send it.');
  await held.reached;
  return { asked, held, requests };
}

it('sends signed thinking back after a kill and in the next turn, and bills it as reported', async () => {
  const turns = await Promise.all(MODELS.map(([kind, id]) => waitingOnTool(kind, id)));
  stack.signal('turn-producer', 'SIGKILL');
  for (const { held } of turns) held.open();

  for (const { asked, requests } of turns) {
    const turn = await world.settled(asked);
    expect([turn.status, turn.text]).toEqual(['completed', 'Sent.']);
    expect(statusesOf(turn, 'model')).toEqual(['done', 'done']);
    expect(turn.spend.tokens).toBe(260);
    expect((await client.spending.ofTurn(turn.id)).reconciliation.outcome).toBe('agrees');

    await world.settled(await world.say(asked.threadId, 'And again?'));
    expect(requests.map(({ text }) => text.match(/signature-\d/g))).toEqual([
      null,
      ['signature-0'],
      ['signature-0', 'signature-1'],
    ]);
    expect(requests[1]!.text).toMatch(/"budget_tokens":2048|"thinkingLevel":"LOW"|"effort":"low"/);
  }
  await until('both producers', () => stack.pids('turn-producer').length === 2);
});
