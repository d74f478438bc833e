import { askingTool, startMcpServer } from '@capstan/testkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { unique, useWorld } from '../api/world.ts';
import { connect, GENERATIONS, type Elicitation, type Reaction } from './clients.ts';
import { startEndpoint } from './own-endpoint.ts';

const admin = await useWorld();
const { stack, model } = admin;
const editor = await admin.person();
const erased: unknown[] = [];
const upstream = await admin.tools([
  {
    name: 'erase',
    hints: { destructiveHint: true },
    run: ({ tag }) => (erased.push(tag), 'Erased.'),
  },
]);
const tool = `agent__${await admin.agent({ tools: [upstream.grant] })}`;
const BOTH = { form: {}, url: {} };

/** A message to which the agent makes these calls, and then says what came of them. */
function task(
  calls = (tag: string): object[] => [{ name: upstream.named('erase'), args: { tag } }],
) {
  const { tag, requests } = model.script(({ toolResults }) =>
    toolResults.length > 0
      ? { text: toolResults.join(' | ') }
      : { calls: calls(tag) as { name: string }[] },
  );
  return { args: { message: tag }, requests, runs: () => erased.filter((of) => of === tag).length };
}

function interruptIn(link = ''): string {
  const [, id] = new RegExp(`${stack.url}/inbox/([\\da-f-]{36})`).exec(link) ?? [];
  if (!id) throw new Error(`There is no link in: ${link}`);
  return id;
}

function approve(link?: string) {
  return editor.client.interrupts.answer(interruptIn(link), { decision: 'approve' });
}

const accept = (): Reaction => ({ action: 'accept', content: {} });

describe.each(GENERATIONS)('a client of %s', (generation) => {
  it('sends its person to the page by default, and goes on with what they answer there', async () => {
    const { args, runs } = task();
    const react = ({ url }: Elicitation): Reaction => (void approve(url), { action: 'accept' });
    const client = await connect(generation, stack.url, editor.key, { elicitation: BOTH, react });
    expect((await client.call(tool, args)).text).toContain('Erased.');
    expect([client.elicited.map(({ mode }) => mode), runs()]).toEqual([['url'], 1]);
  });

  it('decides nothing by its own word about a page', async () => {
    const { args, runs } = task();
    const stop = new AbortController();
    const reactions: Reaction[] = [{ action: 'decline' }, { action: 'accept' }];
    const react = () => reactions.shift()!;
    const client = await connect(generation, stack.url, editor.key, { elicitation: BOTH, react });
    const id = interruptIn((await client.call(tool, args)).text);

    const onprogress = ({ message }: { message?: string }) => {
      if (message?.startsWith('Waiting')) stop.abort();
    };
    await expect(client.call(tool, args, { signal: stop.signal, onprogress })).rejects.toThrow(
      /abort/i,
    );
    expect([(await editor.client.interrupts.get(id)).status, runs()]).toEqual(['open', 0]);
  });

  it('gets the link as content if it has only forms, and comes back for the result', async () => {
    const { args, runs, requests } = task();
    const options = { elicitation: {}, react: accept };
    const client = await connect(generation, stack.url, editor.key, options);
    const { text } = await client.call(tool, args);
    expect((await client.call(tool, args)).text).toBe(text);

    await approve(text);
    expect((await client.call(tool, args)).text).toContain('Erased.');
    expect([client.elicited, runs(), requests.length]).toEqual([[], 1, 2]);
    expect(interruptIn((await client.call(tool, args)).text)).not.toBe(interruptIn(text));
  });

  it('approves, denies or leaves open each call by a form, where the operator chose that', async () => {
    const origin = await startEndpoint(stack, { approvalMode: 'form' });
    const actions = ['accept', 'decline', 'cancel'] as const;
    const { args, runs } = task((tag) =>
      actions.map((action) => ({ name: upstream.named('erase'), args: { tag, action } })),
    );
    const react = ({ message }: Elicitation): Reaction => ({
      action: actions.find((action) => message.includes(`"action": "${action}"`))!,
      content: {},
    });
    const client = await connect(generation, origin, editor.key, { elicitation: {}, react });
    const { turnId } = await editor.client.interrupts.get(
      interruptIn((await client.call(tool, args)).text),
    );
    const { items } = await editor.client.interrupts.list({ turnId });
    expect(Object.fromEntries(items.map((item) => [item.args.action, item.status]))).toEqual({
      accept: 'approved',
      decline: 'denied',
      cancel: 'open',
    });

    const later = await connect(generation, origin, editor.key, { elicitation: {}, react: accept });
    expect((await later.call(tool, args)).text).toMatch(/Erased[^]*denied[^]*Erased/);
    expect(runs()).toBe(2);
  });

  it("answers an agent's question in a form", async () => {
    const { args } = task(() => [
      { name: 'ask_person', args: { question: 'Which colour?', choices: ['Red', 'Blue'] } },
    ]);
    const react = (): Reaction => ({ action: 'accept', content: { answer: 'Teal' } });
    const client = await connect(generation, stack.url, editor.key, { elicitation: BOTH, react });
    expect((await client.call(tool, args)).text).toContain('Teal');
    expect(client.elicited[0]?.message).toMatch(/Which colour\?[^]*Blue/);
  });
});

it.each([
  ['permission', admin, BOTH, ['form']],
  ['permission', editor, BOTH, ['url']],
  ['form', editor, { url: {} }, []],
  ['off', admin, BOTH, []],
] as const)('asks as the mode %s says (%#)', async (approvalMode, person, elicitation, modes) => {
  const origin = await startEndpoint(stack, { approvalMode });
  const client = await connect('SDK 1', origin, person.key, { elicitation });
  const id = interruptIn((await client.call(tool, task().args)).text);
  expect(client.elicited.map(({ mode }) => mode)).toEqual(modes);
  await person.client.cancelTurn((await person.client.interrupts.get(id)).turnId);
});

it('takes the word of a client for more budget only where it would for an approval', async () => {
  const poor = `agent__${await admin.agent({ budget: { usd: 0.001, onExhausted: 'ask' } })}`;
  const args = { message: model.script(() => ({ text: 'Afforded.' })).tag };
  const options = { elicitation: { form: {} }, react: accept };
  const byDefault = await connect('SDK 1', stack.url, editor.key, options);
  expect((await byDefault.call(poor, args)).text).toMatch(/asks for \$0.0\d+ more/);
  const origin = await startEndpoint(stack, { approvalMode: 'form' });
  const byForm = await connect('SDK 1', origin, editor.key, options);
  expect((await byForm.call(poor, args)).text).toContain('Afforded.');
});

it('gives the link to an older client that fails to ask its person', async () => {
  const react = () => Promise.reject(new Error('There is no screen.'));
  const client = await connect('SDK 1', stack.url, editor.key, { elicitation: BOTH, react });
  const id = interruptIn((await client.call(tool, task().args)).text);
  expect((await editor.client.interrupts.get(id)).status).toBe('open');
});

it.each(GENERATIONS)(
  'gives a client of %s the link when its wait for the page ends',
  async (generation) => {
    const origin = await startEndpoint(stack, { pagePatienceMs: 1 });
    const client = await connect(generation, origin, editor.key, {
      elicitation: BOTH,
      react: accept,
    });
    const { args, runs } = task();
    const { text, structuredContent } = await client.call(tool, args);
    expect([structuredContent?.status, client.elicited.length, runs()]).toEqual(['paused', 1, 0]);

    await approve(text);
    expect([(await client.call(tool, args)).text, runs()]).toEqual([
      expect.stringContaining('Erased.'),
      1,
    ]);
  },
);

it('gives the link to an older client that could ask its person, but reads no stream', async () => {
  const plain: typeof fetch = (url, init) => {
    const headers = new Headers(init?.headers);
    headers.set('accept', 'application/json');
    return fetch(url, { ...init, headers });
  };
  const client = await connect('SDK 1', stack.url, editor.key, { elicitation: BOTH, fetch: plain });
  const id = interruptIn((await client.call(tool, task().args)).text);
  expect([(await editor.client.interrupts.get(id)).status, client.elicited]).toEqual(['open', []]);
});

it("does not lead one person's call to another's waiting turn", async () => {
  const { args } = task();
  const links = [];
  for (const person of [editor, await admin.person()]) {
    const client = await connect('SDK 1', stack.url, person.key);
    links.push(interruptIn((await client.call(tool, args)).text));
  }
  expect(new Set(links).size).toBe(2);
});

it.each(GENERATIONS)(
  'serves a client of %s whose requests go to two replicas in turn',
  async (generation) => {
    const origins = await Promise.all(
      [1, 2].map(() => startEndpoint(stack, { approvalMode: 'form' })),
    );
    const alternating: typeof fetch = (_url, init) => fetch(`${origins.reverse()[0]}/mcp`, init);
    const options = { elicitation: {}, react: accept, fetch: alternating };
    const client = await connect(generation, stack.url, editor.key, options);
    const { args, runs } = task();
    expect([(await client.call(tool, args)).text, runs()]).toEqual([
      expect.stringContaining('Erased.'),
      1,
    ]);
  },
);

it("puts a server's form to the client, and shows a server's link only on Capstan's page", async () => {
  const requestedSchema = {
    type: 'object',
    properties: {
      seats: { type: 'integer', minimum: 1 },
      meal: { type: 'string', enum: ['fish', 'rice'] },
    },
    required: ['seats'],
  };
  const url = `${model.url}/private-link`;
  const server = await startMcpServer(
    [
      askingTool('book', { form: { message: 'How many?', requestedSchema } }),
      askingTool('pay', { link: { mode: 'url', message: `Pay at ${url}`, url } }),
    ],
    { era: 'newer' },
  );
  onTestFinished(() => server.close());
  const name = unique('server');
  const entry = { name, url: server.url, forms: true, linkOrigin: new URL(url).origin };
  await stack.admin.applyConfig({ mcpServers: [entry] });
  const booker = `agent__${await admin.agent({ tools: [`ext__${name}__*`] })}`;
  const seats = [0, 2];
  const react = (): Reaction => ({ action: 'accept', content: { seats: seats.shift()! } });
  const client = await connect('SDK 1', stack.url, editor.key, { elicitation: {}, react });

  const { args } = task(() => [{ name: `ext__${name}__book` }]);
  expect((await client.call(booker, args)).text).toContain('The answer was not taken: seats');
  expect((await client.call(booker, args)).text).toMatch(/seats\W+2/);
  expect(client.elicited[0]).toMatchObject({
    message: expect.stringMatching(/How many\?[^]*secrets/),
    requestedSchema: {
      properties: { seats: { type: 'integer', minimum: 1 } },
      required: ['seats'],
    },
  });

  const paying = await client.call(booker, task(() => [{ name: `ext__${name}__pay` }]).args);
  expect(interruptIn(paying.text)).toBeDefined();
  expect(JSON.stringify([paying, client.elicited])).not.toContain('private-link');
});

it('says so if the thread in which a call waited is gone, and then starts anew', async () => {
  const { args } = task();
  const client = await connect('SDK 1', stack.url, editor.key);
  const first = interruptIn((await client.call(tool, args)).text);
  await editor.client.deleteThread((await editor.client.interrupts.get(first)).threadId!);
  expect((await client.call(tool, args)).text).toContain('has been deleted');
  expect(interruptIn((await client.call(tool, args)).text)).not.toBe(first);
});
