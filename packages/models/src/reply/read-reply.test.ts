import { DONE_EVENT, deltaEvent, gate, type ScriptedReply, sseEvent } from '@capstan/testkit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { streamOf, useProvider } from '../testing/provider.ts';

const provider = useProvider();

const HI = deltaEvent({ content: 'Hi' });
const STOP = deltaEvent({}, 'stop');
const USAGE = sseEvent({ usage: { prompt_tokens: 7, completion_tokens: 2 } });
const PING = ': still here\n\n';
const message = { role: 'assistant', content: 'Hi' };
const completion = JSON.stringify({ choices: [{ message }] }, null, 2);

it('passes text on before the answer is finished', async () => {
  const pause = gate();
  const { call } = provider({ text: ['One', pause, ' two'] });
  expect((await call({ onDelta: pause.open })).message.text).toBe('One two');
});

it.each<[string, ScriptedReply]>([
  ['a finish without [DONE]', { raw: [HI, STOP] }],
  ['[DONE] without a finish', { raw: [HI, DONE_EVENT] }],
  ['[DONE] on a socket left open', { raw: [HI, STOP, DONE_EVENT], ending: 'hang' }],
  ['a socket cut after the finish', { raw: [HI, STOP], ending: 'cut' }],
  ['an error after the finish', { raw: [HI, STOP, sseEvent({ error: 'Late.' })] }],
  ['no last blank line', { raw: [HI, STOP.trim()] }],
  ['no blank lines at all', { raw: [HI, STOP, DONE_EVENT].map((event) => event.slice(0, -1)) }],
  [
    'a byte order mark and pings',
    { raw: [`\ufeff${PING}`, 'data: ping\n\ndata: null\n\n', HI, STOP] },
  ],
  ['an unknown field ahead of it', { raw: ['x-request: 1\n\n', HI, STOP] }],
  ['empty error fields', { raw: [sseEvent({ error: { message: '', code: 0 } }), HI, STOP] }],
  ['the whole message repeated', { raw: [HI, sseEvent({ choices: [{ message }] }), STOP] }],
  ['JSON in place of a stream', { raw: ['\n \n', completion] }],
  [
    'a stream labelled as JSON',
    { raw: [HI, STOP], headers: { 'content-type': 'application/json' } },
  ],
  ['lines of JSON', { raw: [HI, STOP].map((event) => event.slice('data: '.length, -1)) }],
])('reads an answer with %s', async (_, script) => {
  const { call, deltas } = provider(script);
  expect(await call()).toMatchObject({ finish: 'stop', message: { text: 'Hi' } });
  expect(deltas).toEqual([{ kind: 'text', text: 'Hi' }]);
});

it('keeps a finished answer and its usage when the server then goes quiet', async () => {
  const { call, requests } = provider({ raw: [HI, STOP, USAGE], everyMs: 5, ending: 'hang' });
  expect(await call()).toMatchObject({ usage: { inputTokens: 7 }, answeredBy: 'scripted' });
  await requests[0]!.closed;
});

it.each([
  ['length', 'length'],
  ['MAX_TOKENS', 'length'],
  ['content_filter', 'filtered'],
  ['eos', 'stop'],
])('reads the finish reason %s as %s', async (reason, finish) => {
  const raw = [HI, deltaEvent({}, reason), STOP];
  expect((await provider({ raw }).call()).finish).toBe(finish);
});

const halfCall = deltaEvent({ tool_calls: [{ function: { name: 'find', arguments: '{"a' } }] });

it.each<[string, ScriptedReply, string]>([
  ['just ends', { raw: [HI] }, 'before its answer was finished'],
  ['is empty', { raw: [] }, 'before its answer was finished'],
  ['is cut', { raw: [HI], ending: 'cut' }, 'before its answer was finished'],
  ['holds only [DONE]', { raw: [DONE_EVENT] }, 'before its answer was finished'],
  ['says [DONE] in mid-call', { raw: [halfCall, DONE_EVENT] }, 'before its answer was finished'],
  ['has a broken chunk', { raw: [HI, 'data: {"choi\n\n', STOP] }, 'broken piece'],
  ['is half a document', { raw: [completion.slice(0, 50)] }, 'broken piece'],
  ['has an error field', { raw: [HI, sseEvent({ error: { message: 'Busy.' } }), STOP] }, 'Busy.'],
  ['has an error in its choice', { raw: [sseEvent({ choices: [{ error: 'Busy.' }] })] }, 'Busy.'],
  ['has an error event', { raw: [HI, 'event: error\ndata: Busy.\n\n', DONE_EVENT] }, 'Busy.'],
  ['has an error line', { raw: [HI, 'err', 'or: {"message":"Busy."}\n\n', DONE_EVENT] }, 'Busy.'],
  ['ends in bare JSON', { raw: [HI, '{"error":{"message":"Busy."}}'] }, 'Busy.'],
  ['is an error document', { raw: ['{"error":{"message":"Busy.","code":503}}'] }, '503: Busy.'],
  ['finishes with an error', { raw: [HI, deltaEvent({}, 'error'), DONE_EVENT] }, 'broke off'],
])('fails for now, and without a second request, when a stream %s', async (_, script, words) => {
  const { failure, requests } = provider(script);
  const error = await failure();
  expect(error).toMatchObject({ kind: 'transient', accepted: true });
  expect(error.message).toContain(words);
  expect(requests).toHaveLength(1);
});

it('reports the usage of an answer that failed', async () => {
  const error = await provider({ raw: [HI, USAGE] }).failure();
  expect(error.usage).toMatchObject({ inputTokens: 7, outputTokens: 2 });
});

it('points at the base URL when a web page answers', async () => {
  const error = await provider({ raw: ['<!doctype html><title>Sign in</title>'] }).failure();
  expect(error.kind).toBe('denied');
  expect(error.message).toMatch(/base URL.*Sign in$/);
});

const megabytes = (piece: (text: string) => string) =>
  Array<string>(9).fill(piece('a'.repeat(1e6)));

it.each([
  ['text', megabytes((content) => deltaEvent({ content }))],
  ['one line', ['data: ', ...megabytes(String)]],
  ['one document', ['{"a":"', ...megabytes(String)]],
])('hangs up on endless %s', async (_, raw) => {
  const { failure, requests } = provider({ raw, ending: 'hang' });
  expect((await failure()).message).toContain('too large');
  await requests[0]!.closed;
});

describe.each<[string, () => ScriptedReply | Promise<never>]>([
  ['before its headers', () => new Promise(() => {})],
  ['in mid-answer', () => ({ text: 'Hi', ending: 'hang' })],
])('a provider that is silent %s', (_, script) => {
  it('is given up after the idle time', async () => {
    const { failure, requests } = provider(script);
    const error = await failure({ model: { idleSeconds: 0.5 } });
    expect(error).toMatchObject({ kind: 'transient', accepted: true });
    expect(error.message).toContain('silent for 0.5 s');
    await requests[0]!.closed;
  });

  it('is hung up on when the caller stops', async () => {
    const { call, requests } = provider(script);
    const stop = new AbortController();
    const outcome = call({ signal: stop.signal }).catch((reason: unknown) => reason);
    await expect.poll(() => requests, { timeout: 4000 }).toHaveLength(1);
    stop.abort('stopped');
    expect(await outcome).toBe('stopped');
    await requests[0]!.closed;
  });
});

it('lets keep-alives outlast the idle time, but not for ever', async () => {
  const { failure } = provider({ raw: Array<string>(1000).fill(PING), everyMs: 10 });
  expect((await failure({ model: { idleSeconds: 0.5 } })).message).toContain('nothing for 2.5 s');
});

it('passes nothing on after a stop', async () => {
  const stop = new AbortController();
  const seen: string[] = [];
  const outcome = provider({ raw: [HI + HI + STOP + DONE_EVENT] }).call({
    signal: stop.signal,
    onDelta: ({ text }) => {
      seen.push(text);
      stop.abort('stopped');
    },
  });
  await expect(outcome).rejects.toBe('stopped');
  expect(seen).toEqual(['Hi']);
});

it('reads the same reply wherever the network splits its bytes', { timeout: 30_000 }, async () => {
  const words = fc.array(fc.string({ unit: 'binary', maxLength: 6 }), { maxLength: 4 });
  const cuts = fc.array(fc.nat(), { maxLength: 25, size: 'max' });
  const newlines = fc.constantFrom('\n', '\r\n', '\r');
  const property = fc.asyncProperty(
    words,
    words,
    cuts,
    newlines,
    async (thoughts, said, points, newline) => {
      const args = JSON.stringify({ said });
      const { raw: events } = streamOf([
        ...thoughts.map((reasoning) => ({ reasoning })),
        ...['é😀', ...said].map((content) => ({ content })),
        { tool_calls: [{ function: { name: 'find', arguments: args } }] },
      ]);
      const bytes = Buffer.from(events.join(PING).replaceAll('\n', newline));
      const starts = [0, ...points.map((point) => point % bytes.length).toSorted((a, b) => a - b)];
      const raw = starts.map((start, i) => bytes.subarray(start, starts[i + 1]));

      const { call, deltas } = provider({ raw });
      const { text, reasoning = '', toolCalls } = (await call()).message;
      expect([text, reasoning]).toEqual([`é😀${said.join('')}`, thoughts.join('')]);
      expect(toolCalls).toMatchObject([{ name: 'find', arguments: args }]);
      expect(deltas.map((delta) => delta.text).join('')).toBe(reasoning + text);
    },
  );
  await fc.assert(property, { seed: 15 });
});
