import { splitDetails } from '@capstan/contracts';
import { askingTool } from '@capstan/testkit';
import { describe, expect, it } from 'vitest';
import { connect, person, serve } from '../../testing/rig.ts';

const ORIGIN = 'https://crm.example.com';
const ALLOWED = { forms: true, linkOrigin: ORIGIN };
const link = {
  mode: 'url',
  message: 'Consent',
  url: `${ORIGIN}/consent?ticket=t1`,
  elicitationId: 'e',
};
const formOf = (properties) => ({
  message: 'Which?',
  requestedSchema: { type: 'object', properties },
});
const form = formOf({ city: { type: 'string' } });
const calls = ({ requests }) => requests.filter(({ message }) => message?.method === 'tools/call');
const answering = ({ state }, answer) => ({
  resume: { answer, state: JSON.parse(JSON.stringify(state)) },
});

/** Writes its answer by hand, since the SDK's server refuses to ask for what was not offered. */
function asking(params, method = 'elicitation/create') {
  const result = { resultType: 'input_required', inputRequests: { a: { method, params } } };
  return serve([], {
    era: 'newer',
    intercept: ({ message }, response) =>
      message?.method === 'tools/call' &&
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ jsonrpc: '2.0', id: message.id, result })),
  });
}

describe('a request for input', () => {
  it('shows that an overlong message was cut', async () => {
    const server = await asking({ ...form, message: 'Why? '.repeat(1000) });
    const outcome = await connect(server.url, ALLOWED).call('book');
    expect(outcome.asking.request.message).toMatch(/^.{1999}…$/);
  });

  it('is asked piece by piece, and goes back once with the arguments and the state', async () => {
    const server = await serve([askingTool('book', { form, link })], { era: 'newer' });
    const args = { day: 3 };
    const call = (context) => connect(server.url, ALLOWED).call('book', { args, ...context });

    const first = await call();
    const second = await call(answering(first, { values: { city: 'Oslo' } }));
    expect(calls(server)).toHaveLength(1);
    const last = await call(answering(second, {}));

    expect([first, second].map(({ asking: { request } }) => request)).toMatchObject([
      { server: 'crm', mode: 'form', fields: [{ name: 'city', type: 'text' }] },
      { mode: 'url', url: link.url, host: 'crm.example.com' },
    ]);
    expect(JSON.parse(last.text)).toEqual({
      form: { action: 'accept', content: { city: 'Oslo' } },
      link: { action: 'accept' },
    });
    expect(calls(server)[1].message.params).toMatchObject({
      arguments: args,
      requestState: 'asked',
    });
    expect(new Set(server.calls.map(({ idempotencyKey }) => idempotencyKey)).size).toBe(2);
  });

  it('keeps its link from the model, even where the result repeats it', async () => {
    const asker = askingTool('book', { link });
    const run = (args, context) =>
      context.inputResponses ? `Saw ${link.url}` : asker.run(args, context);
    const { url } = await serve([{ name: 'book', run }], { era: 'newer' });
    const { call } = connect(url, ALLOWED);

    expect((await call('book', answering(await call('book'), {}))).text).toBe('Saw [redacted]');
  });

  it('is not answered once the operator has withdrawn forms', async () => {
    const server = await asking(form);
    const parked = await connect(server.url, ALLOWED).call('book');

    const outcome = await connect(server.url).call('book', answering(parked, { values: {} }));

    expect([outcome.status, calls(server).length]).toEqual(['failed', 1]);
  });

  it('is given up after eight rounds', async () => {
    const server = await asking(form);
    const { call } = connect(server.url, ALLOWED);

    let outcome = await call('book');
    while (outcome.status === 'parked')
      outcome = await call('book', answering(outcome, { values: {} }));

    expect([outcome.status, calls(server).length]).toEqual(['failed', 9]);
  });

  it.each([
    [{}, true, undefined],
    [ALLOWED, true, { form: {}, url: {} }],
    [ALLOWED, false, { url: {} }],
  ])('is invited by %j, with a person: %s, as %j', async (settings, interactive, offered) => {
    const server = await serve([{ name: 'book' }], { era: 'newer' });

    await connect(server.url, settings).call('book', { interactive });

    const { _meta } = calls(server)[0].message.params;
    expect(_meta['io.modelcontextprotocol/clientCapabilities'].elicitation).toEqual(offered);
  });

  const many = (count, item) => Array.from({ length: count }, (_, index) => item(index));
  it.each([
    ['a form without the opt-in', form, {}],
    ['a link without a pin', link, { forms: true }],
    ['another host', { ...link, url: 'https://crm.example.com.other.example/x' }],
    ['another port', { ...link, url: `${ORIGIN}:8443/x` }],
    ['another scheme', { ...link, url: `blob:${ORIGIN}/x` }],
    ['a name before the host', { ...link, url: 'https://bank.example@crm.example.com/x' }],
    ['a nested form', formOf({ address: { type: 'object', properties: {} } })],
    ['a list of anything', formOf({ tags: { type: 'array', items: { type: 'string' } } })],
    ['33 fields', formOf(Object.fromEntries(many(33, (n) => [`f${n}`, { type: 'string' }])))],
    ['101 options', formOf({ pick: { type: 'string', enum: many(101, String) } })],
    ['a model call', { messages: [] }, ALLOWED, 'sampling/createMessage'],
  ])(
    'fails the call for %s, and is shown to nobody',
    async (_, params, settings = ALLOWED, method) => {
      const { call, accounts } = connect((await asking(params, method)).url, settings);

      expect(await call('book')).toEqual({
        status: 'failed',
        text: expect.not.stringContaining('example'),
      });
      expect(accounts.keepRequest).not.toHaveBeenCalled();
    },
  );

  it('has each kind of field read', async () => {
    const params = formOf({
      mail: { type: 'string', title: 'Mail', format: 'email' },
      age: { type: 'integer', minimum: 18, default: 30 },
      news: { type: 'boolean' },
      size: { type: 'string', enum: ['s'], enumNames: ['Small'] },
      tags: { type: 'array', items: { anyOf: [{ const: 'a', title: 'A' }] }, maxItems: 1 },
    });
    params.requestedSchema.required = ['mail'];

    const parked = await connect((await asking(params)).url, ALLOWED).call('book');

    expect(parked.asking.request.fields).toMatchObject([
      { type: 'text', label: 'Mail', format: 'email', required: true },
      { type: 'number', integer: true, minimum: 18, default: 30, required: false },
      { type: 'boolean', label: 'news' },
      { type: 'choice', options: [{ value: 's', label: 'Small' }] },
      { type: 'choices', options: [{ value: 'a', label: 'A' }], maxItems: 1 },
    ]);
  });
});

describe('a request that nobody can answer', () => {
  const callsBack = async (_args, { callBack }) => (await callBack(link), `Open ${link.url}`);
  const errs = () => {
    throw Object.assign(new Error(`Open ${link.url}`), {
      code: -32_042,
      data: { elicitations: [link] },
    });
  };

  it.each([
    ['a turn without a person', () => asking(link), false],
    ['a callback', () => serve([{ name: 'book', run: callsBack }], { sse: true }), true],
    ['a legacy callback', () => serve([{ name: 'book', run: callsBack }], { era: 'oldest' }), true],
    ['error -32042', () => serve([{ name: 'book', run: errs }]), true],
  ])('fails the call and is kept, after %s', async (_, start, interactive) => {
    const server = await start();
    const { call, accounts } = connect(server.url, ALLOWED);

    const outcome = await call('book', { interactive });

    expect(outcome).toEqual({ status: 'failed', text: expect.stringContaining('Connections') });
    expect(outcome.text).not.toContain('example');
    expect(splitDetails(outcome.text).own).toContain('Call the tool again');
    expect(accounts.keepRequest.mock.calls).toEqual([
      [person('user-1'), 'book', expect.objectContaining({ url: link.url })],
    ]);
    expect(calls(server)).toHaveLength(1);
  });

  it.each([callsBack, errs])(
    'leaves a notice without the link if no origin is pinned',
    async (run) => {
      const { call, accounts } = connect((await serve([{ name: 'book', run }], { sse: true })).url);

      expect((await call('book')).text).toContain('pinned no origin');
      expect(accounts.keepRequest.mock.calls).toMatchObject([
        [{}, 'book', { server: 'crm', message: expect.stringContaining('administrator') }],
      ]);
      expect(JSON.stringify(accounts.keepRequest.mock.calls)).not.toContain('example');
    },
  );

  it("is heard on the session's standing stream too", async () => {
    const [standing, answered] = [Promise.withResolvers(), Promise.withResolvers()];
    const request = { jsonrpc: '2.0', id: 'q', method: 'elicitation/create', params: form };
    async function run() {
      (await standing.promise).write(`data: ${JSON.stringify(request)}\n\n`);
      await answered.promise;
    }
    const { url } = await serve([{ name: 'book', run }], {
      intercept({ verb, message }, response) {
        if (message?.id === 'q') answered.resolve();
        if (verb !== 'GET') return false;
        standing.resolve(response.writeHead(200, { 'content-type': 'text/event-stream' }));
        return true;
      },
    });

    expect((await connect(url, ALLOWED).call('book')).text).toContain('Connections');
  });

  it('does not fail the call beside it on a shared stream', async () => {
    const [begun, asked] = [Promise.withResolvers(), Promise.withResolvers()];
    const tools = [
      { name: 'slow', run: () => (begun.resolve(), asked.promise) },
      { name: 'book', run: (_, { callBack }) => callBack(link).then(() => Promise.reject('no')) },
    ];
    const { call } = connect((await serve(tools, { era: 'oldest' })).url, ALLOWED);
    const beside = call('slow');
    await begun.promise;

    expect((await call('book')).text).toContain('Connections');
    asked.resolve('fine');
    expect(await beside).toEqual({ status: 'done', text: 'fine' });
  });
});
