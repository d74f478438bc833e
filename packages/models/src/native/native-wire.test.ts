import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { eventStream, makerEvents, makerSays, sseEvent } from '@capstan/testkit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readRawUsage } from '../reconcile/read-raw-usage.ts';
import { FIND, KEY, MAKERS, refusal, useMaker } from '../testing/maker.ts';
import { failureOf } from '../testing/provider.ts';

const CALL = { name: 'find', args: '{"name":"a"}' };

describe.each(MAKERS)('%s', (maker) => {
  const events = makerEvents(maker, { text: 'One two', calls: [CALL] });
  const unfinished = eventStream(events.slice(0, maker === 'anthropic' ? -2 : -1));

  it('streams thinking and text, and reports calls, usage and who answered', async () => {
    const said = { thinking: 'Hm, so.', text: 'One two', calls: [CALL, CALL] };
    const { call, deltas } = await useMaker(maker, makerSays(maker, said));
    const reply = await call({ tools: [FIND] });
    expect(deltas.map(({ kind, text }) => `${kind}:${text}`)).toEqual([
      'reasoning:Hm,',
      'reasoning: so.',
      'text:One',
      'text: two',
    ]);
    expect(reply).toMatchObject({
      message: {
        text: 'One two',
        reasoning: 'Hm, so.',
        toolCalls: ['ours-0', 'ours-1'].map((id) => ({ id, name: 'find', arguments: CALL.args })),
      },
      finish: 'stop',
      answeredBy: 'the-model-that-answered',
      usage: {
        inputTokens: 100,
        cachedTokens: 60,
        cacheWriteTokens: maker === 'anthropic' ? 25 : 0,
        outputTokens: 30,
        reasoningTokens: 20,
      },
    });
    expect(reply.usage).toMatchObject(readRawUsage(reply.rawUsage!)!);
  });

  it('records the parameters as they were sent', async () => {
    const { call, requests, sent } = await useMaker(maker);
    await call({ parameters: { maxOutputTokens: 4321, reasoning: 'low' } });
    const { parameters } = sent[0]!;
    expect({ model: parameters.model, ...requests[0]!.body }).toMatchObject(
      JSON.parse(JSON.stringify(parameters)) as object,
    );
    expect(JSON.stringify(sent)).toMatch(/4321/);
    expect(JSON.stringify(sent)).toMatch(/thinking|reasoning/);
  });

  it.each(['length', 'filtered'] as const)('tells an answer that ends as %s', async (finish) => {
    const { call } = await useMaker(maker, makerSays(maker, { text: 'One', finish }));
    expect(await call()).toMatchObject({ finish, message: { text: 'One' } });
  });

  it('says why nothing was written for a refused request', async () => {
    const { call } = await useMaker(maker, makerSays(maker, { finish: 'filtered' }));
    expect((await call()).message.text).toContain('declined to answer');
  });

  it.each(['end', 'cut'] as const)('fails a stream with no finish (%s), once', async (ending) => {
    const { call, requests } = await useMaker(maker, { ...unfinished, ending });
    // What was counted at the start would undercharge what has been written since.
    const expected = { kind: 'transient', accepted: true, usage: undefined };
    expect(await failureOf(call())).toMatchObject(expected);
    expect(requests).toHaveLength(1);
  });

  it('hangs up on a stream that stalls', async () => {
    const { call, requests } = await useMaker(maker, { ...unfinished, ending: 'hang' });
    const failure = await failureOf(call({ model: { idleSeconds: 0.5 } }));
    expect([failure.kind, failure.message]).toEqual(['transient', expect.stringMatching('silent')]);
    await requests[0]?.closed;
  });

  it('stops at once when it is aborted, even inside one packet', async () => {
    const script = { raw: [unfinished.raw.join('')], ending: 'hang' as const };
    const { call, requests } = await useMaker(maker, script);
    const stop = new AbortController();
    const onDelta = vi.fn<() => void>(() => stop.abort(new Error('Stopped.')));
    await expect(call({ signal: stop.signal, onDelta })).rejects.toThrow('Stopped.');
    expect(onDelta).toHaveBeenCalledOnce();
    await requests[0]!.closed;
  });

  it.each([
    [401, 'denied'],
    [404, 'denied'],
    [400, 'rejected'],
    [429, 'transient'],
    [529, 'transient'],
  ])('sends once what fails with %i, and hides the key', async (status, kind) => {
    const script = { ...refusal(`No model for ${KEY}`, status), headers: { 'retry-after': '7' } };
    const { call, requests } = await useMaker(maker, script);
    const failure = await failureOf(call());
    expect(failure).toMatchObject({ kind, accepted: false, retryAfterMs: 7000 });
    expect(failure.message).toContain('No model for [hidden]');
    expect(requests).toHaveLength(1);
  });

  it("is not swayed by the worker's environment", async () => {
    const { call, requests, url } = await useMaker(maker);
    await call();
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ['OPENAI_BASE_URL', 'ANTHROPIC_BASE_URL', 'LANGSMITH_ENDPOINT']) {
      vi.stubEnv(name, `${url}/elsewhere`);
    }
    for (const name of ['OPENAI', 'AZURE_OPENAI', 'ANTHROPIC', 'GOOGLE', 'LANGSMITH']) {
      vi.stubEnv(`${name}_API_KEY`, 'another-key');
    }
    vi.stubEnv('OPENAI_ORGANIZATION', 'another');
    vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'x-other: 1');
    vi.stubEnv('GOOGLE_CLOUD_CREDENTIALS', 'not JSON');
    vi.stubEnv('LANGSMITH_GATEWAY', `${url}/gateway`);
    vi.stubEnv('LANGSMITH_TRACING', 'true');
    vi.stubEnv('LC_OUTPUT_VERSION', 'v1');
    await call();
    const [first, ...others] = requests.map(({ path, headers, text }) => ({ path, headers, text }));
    expect(others).toEqual([first]);
  });
});

it.each(['openai', 'anthropic'] as const)("leaves %s's cut-off calls unrunnable", async (maker) => {
  const calls = [CALL, { name: 'find', args: '{"path":"/ho' }, { name: 'find', args: '' }];
  const { call } = await useMaker(maker, makerSays(maker, { calls, finish: 'length' }));
  const { toolCalls } = (await call()).message;
  expect(toolCalls.map((one) => one.arguments)).toEqual([CALL.args, '{"path":"/ho', '']);
});

it.each([
  ['anthropic', { type: 'error', error: { type: 'overloaded_error', message: 'Busy' } }],
  ['openai', { type: 'error', code: 'server_error', message: 'Busy' }],
  ['openai', { type: 'response.failed', response: { error: { message: 'Busy' } } }],
  ['google', { error: { code: 503, message: 'Busy', status: 'UNAVAILABLE' } }],
  ['google', { candidates: [{ finishReason: 'MALFORMED_FUNCTION_CALL', finishMessage: 'Busy' }] }],
] as const)('reports a failure in the middle of a stream of %s (%#)', async (maker, event) => {
  const begun = makerEvents(maker, { text: 'One two' }).slice(0, -2);
  const { call } = await useMaker(maker, eventStream([...begun, event]));
  const failure = await failureOf(call());
  expect(failure).toMatchObject({ kind: 'transient', accepted: true });
  expect(failure.message).toContain('Busy');
});

it.each([
  ['anthropic', refusal('prompt is too long: 210000 tokens > 200000 maximum')],
  [
    'anthropic',
    refusal('input length and `max_tokens` exceed context limit: 190000 + 16000 > 200000'),
  ],
  [
    'google',
    refusal(
      'The input token count (210000) exceeds the maximum number of tokens allowed (200000).',
    ),
  ],
] as const)('reads the window from an overflow of %s (%#)', async (maker, script) => {
  const { call, requests } = await useMaker(maker, script);
  expect(await failureOf(call())).toMatchObject({
    kind: 'rejected',
    overflow: { window: 200_000 },
  });
  expect(requests).toHaveLength(1);
});

it('knows an overflow that OpenAI reports inside its stream', async () => {
  const error = { code: 'context_length_exceeded', message: 'Your input is too large.' };
  const { call } = await useMaker('openai', eventStream([{ type: 'error', error }]));
  expect((await failureOf(call())).overflow).toBeDefined();
});

it('waits as long as Google asks in its words', async () => {
  const { call } = await useMaker('google', refusal('Quota exceeded. Please retry in 34.5s.', 429));
  expect(await failureOf(call())).toMatchObject({ kind: 'transient', retryAfterMs: 34_500 });
});

it('ends as filtered when Google blocks the prompt, and leaves absurd counts to an estimate', async () => {
  const chunk = {
    promptFeedback: { blockReason: 'OTHER' },
    usageMetadata: { promptTokenCount: -4 },
  };
  const { call } = await useMaker('google', { raw: [sseEvent(chunk)] });
  const { finish, usage } = await call();
  expect([finish, usage]).toEqual(['filtered', undefined]);
});

it.each([
  ['openai', '', '/v1/responses', { authorization: `Bearer ${KEY}` }],
  ['openai', '/gate/v1/chat/completions', '/gate/v1/responses', {}],
  ['azure', '/', '/openai/v1/responses', { 'api-key': KEY }],
  ['azure', '/openai/deployments/a/chat/completions?api-version=1', '/openai/v1/responses', {}],
  ['anthropic', '', '/v1/messages', { 'x-api-key': KEY, 'anthropic-version': '2023-06-01' }],
  ['anthropic', '/v1/', '/v1/messages', {}],
  ['google', '', '/v1beta/models/m:streamGenerateContent?alt=sse', { 'x-goog-api-key': KEY }],
  ['google', '/v1beta/openai', '/v1beta/models/m:streamGenerateContent?alt=sse', {}],
] as const)('finds the route of %s from the address "%s"', async (maker, base, path, headers) => {
  const { call, requests, url } = await useMaker(maker);
  await call({ model: { baseUrl: url + base, id: 'm' } });
  expect(requests).toMatchObject([{ path, headers }]);
});

it("loads no maker's package until its model is called", async () => {
  const program = `
    import { registerHooks } from 'node:module';
    const names = new Set();
    registerHooks({ resolve: (name, context, next) => (names.add(name), next(name, context)) });
    const makers = () => [...names].filter((name) => /^@langchain.(anthropic|google|openai)$/.test(name));
    await import('../index.ts');
    const before = makers();
    await (await import('./load-api.ts')).loadApi('google');
    console.log(JSON.stringify([before, makers()]));`;
  const flags = ['--conditions=@capstan/source', '--input-type=module', '--eval', program];
  const { stdout } = await promisify(execFile)(process.execPath, flags, {
    cwd: import.meta.dirname,
  });
  expect(JSON.parse(stdout)).toEqual([[], ['@langchain/google']]);
}, 60_000);
