import type { ModelMessage } from '@capstan/contracts';
import { eventStream, type Maker, makerEvents, makerSays } from '@capstan/testkit';
import { describe, expect, it } from 'vitest';
import { FIND, MAKERS, QUESTION, useMaker } from '../../testing/maker.ts';
import { answered } from '../../testing/provider.ts';

const CALL = { name: 'find', args: '{"name":"a"}' };
const SIGNED = {
  thinking: 'Hm.',
  signature: 'the-signature',
  text: 'Looking.',
  calls: [CALL, CALL],
};
const THINKING = { maxOutputTokens: 16_000, reasoning: 'medium' } as const;
const MARK = { cache_control: { type: 'ephemeral' } };

/** A signed reply with two calls, as the journal gives it back, and their results. */
async function afterCalls(maker: Maker) {
  const model = await useMaker(maker, makerSays(maker, SIGNED));
  const reply = await model.call({ tools: [FIND], parameters: THINKING });
  const messages = [QUESTION, ...answered(JSON.parse(JSON.stringify(reply)) as typeof reply)];
  return { ...model, next: { messages, tools: [FIND], parameters: THINKING } };
}

it("sends Anthropic's signed thinking back first, unchanged", async () => {
  const { wire, next } = await afterCalls('anthropic');
  const body = await wire(next);
  const use = { type: 'tool_use', name: 'find', input: { name: 'a' } };
  expect(body.thinking).toMatchObject({ type: 'enabled' });
  expect(body.messages).toEqual([
    { role: 'user', content: [{ type: 'text', text: 'Well?' }] },
    {
      role: 'assistant',
      content: [
        { type: 'thinking', thinking: 'Hm.', signature: 'the-signature' },
        { type: 'text', text: 'Looking.' },
        { ...use, id: 'toolu_0' },
        { ...use, id: 'toolu_1' },
      ],
    },
    {
      role: 'user',
      content: [
        { type: 'tool_result', tool_use_id: 'toolu_0', content: 'done' },
        { type: 'tool_result', tool_use_id: 'toolu_1', content: 'done', ...MARK },
      ],
    },
  ]);
});

it('keeps redacted and wordless thinking in its place, and drops what was never signed', async () => {
  const content = [
    { type: 'redacted_thinking', data: 'sealed' },
    { type: 'text', text: 'One.' },
    { type: 'thinking', thinking: '', signature: 'wordless' },
    { type: 'text', text: 'Two.' },
  ];
  const blocks = [...content, { type: 'thinking', thinking: 'Cut o' }];
  const starts = blocks.map((block, index) => ({
    type: 'content_block_start',
    index,
    content_block: block,
  }));
  const events = makerEvents('anthropic', { finish: 'length' }).toSpliced(1, 0, ...starts);
  const { call, wire } = await useMaker('anthropic', eventStream(events));
  const { message } = await call();
  const { messages } = await wire({ messages: [QUESTION, message, QUESTION] });
  expect(messages).toMatchObject([{}, { content }, {}]);
});

it("sends OpenAI's encrypted reasoning back with the items that followed it", async () => {
  const { wire, next } = await afterCalls('openai');
  const body = await wire(next);
  expect(body).toMatchObject({ store: false, include: ['reasoning.encrypted_content'] });
  expect(body.input).toMatchObject([
    { role: 'user', content: 'Well?' },
    {
      type: 'reasoning',
      id: 'rs_1',
      encrypted_content: 'the-signature',
      summary: [{ text: 'Hm.' }],
    },
    { type: 'message', id: 'msg_1', content: [{ type: 'output_text', text: 'Looking.' }] },
    { type: 'function_call', id: 'fc_0', call_id: 'call_0', name: 'find', arguments: CALL.args },
    { type: 'function_call', id: 'fc_1', call_id: 'call_1' },
    { type: 'function_call_output', call_id: 'call_0', output: 'done' },
    { type: 'function_call_output', call_id: 'call_1' },
  ]);
});

it("sends Google's thought signature back on the part that bore it", async () => {
  const { wire, next } = await afterCalls('google');
  const call = { name: 'find', args: { name: 'a' } };
  const result = { name: 'find', response: { result: 'done' } };
  expect((await wire(next)).contents).toEqual([
    { role: 'user', parts: [{ text: 'Well?' }] },
    {
      role: 'model',
      parts: [
        { text: 'Looking.' },
        { functionCall: { id: 'ours-0', ...call }, thoughtSignature: 'the-signature' },
        { functionCall: { id: 'ours-1', ...call } },
      ],
    },
    {
      role: 'user',
      parts: ['ours-0', 'ours-1'].map((id) => ({ functionResponse: { id, ...result } })),
    },
  ]);
});

it('keeps a signature that Google put on a thought', async () => {
  const parts = [{ text: 'Hm.', thought: true, thoughtSignature: 'signed' }, { text: 'So.' }];
  const chunk = { candidates: [{ content: { parts }, finishReason: 'STOP' }] };
  const { call, wire } = await useMaker('google', eventStream([chunk]));
  const { message } = await call();
  expect((await wire({ messages: [QUESTION, message, QUESTION] })).contents).toMatchObject([
    {},
    { parts },
    {},
  ]);
});

describe.each(MAKERS)('%s', (maker) => {
  it("gets the signature of an earlier turn's answer", async () => {
    const { call, wire } = await useMaker(maker, makerSays(maker, { ...SIGNED, calls: [] }));
    const { message } = await call();
    expect(JSON.stringify(await wire({ messages: [QUESTION, message, QUESTION] }))).toContain(
      'the-signature',
    );
  });

  it.each(MAKERS)('gets the calls of a model of %s, but not its signatures', async (other) => {
    const { next } = await afterCalls(other);
    const { wire } = await useMaker(maker);
    const sent = JSON.stringify(await wire(next));
    expect(sent).not.toMatch(/the-signature|Hm\.|rs_1|fc_0|msg_1/);
    expect(sent.match(/ours-1/g)).toHaveLength(2);
  });

  it('gets nothing that it would refuse from a damaged history', async () => {
    const toolCalls = [{ id: 'a:b', name: 'no such tool!', arguments: '{"cut' }];
    const messages: ModelMessage[] = [
      { role: 'system', text: '' },
      { role: 'user', text: 'Half \ud800 and \0' },
      { role: 'assistant', text: ' ', toolCalls: [] },
      { role: 'user', text: ' ' },
      { role: 'assistant', text: '', toolCalls, opaque: 'not JSON' },
      { role: 'tool', toolCallId: 'a:b', text: '' },
      { role: 'assistant', text: 'Cut o', toolCalls: [] },
    ];
    const { wire } = await useMaker(maker);
    const sent = JSON.stringify(await wire({ messages }));
    expect(sent).not.toMatch(/a:b|no such|cut|\\ud800|\\u0000|"(text|content|output)":" ?"/);
    expect(sent).toMatch(/Cut o.*Go on\./);
  });

  it("is shown a tool's images", async () => {
    const { wire, next } = await afterCalls(maker);
    const images = [{ mimeType: 'image/png', data: 'aW1hZ2U=' } as const];
    const messages = next.messages.with(2, {
      role: 'tool',
      toolCallId: 'ours-0',
      text: 'See.',
      images,
    });
    const form =
      { anthropic: '"data":"aW1hZ2U="', google: '"inlineData"' }[maker as string] ??
      '"input_image"';
    expect(JSON.stringify(await wire({ ...next, messages }))).toContain(form);
  });
});

it("asks for no thinking budget in the middle of another model's calls", async () => {
  const { wire, next } = await afterCalls('anthropic');
  const model = { id: 'claude-haiku-4-5' };
  expect(await wire({ ...next, model })).not.toHaveProperty('thinking');
  const answer: ModelMessage = { role: 'assistant', text: 'Found.', toolCalls: [] };
  const messages = [...next.messages, answer, QUESTION];
  expect(await wire({ ...next, model, messages })).toHaveProperty('thinking');
});

it("marks another model's call as one that Google need not check", async () => {
  const { wire, next } = await afterCalls('google');
  const { contents } = await wire({ ...next, model: { id: 'gemini-3.1-flash-lite' } });
  const parts = [{}, { thoughtSignature: 'skip_thought_signature_validator' }, {}];
  expect(contents).toMatchObject([{}, { parts }, {}]);
});

it.each([
  ['anthropic', { tools: [{ name: 'find' }], tool_choice: { type: 'none' } }],
  [
    'google',
    {
      tools: [{ functionDeclarations: [{ name: 'find' }] }],
      toolConfig: { functionCallingConfig: { mode: 'NONE' } },
    },
  ],
] as const)('declares used tools to %s in a last call, and forbids them', async (maker, form) => {
  const { wire, next } = await afterCalls(maker);
  expect(await wire({ ...next, tools: [] })).toMatchObject(form);
  expect(await wire()).not.toHaveProperty('tools');
});

it('offers OpenAI no tools in a last call', async () => {
  const { wire, next } = await afterCalls('openai');
  expect(await wire({ ...next, tools: [] })).not.toHaveProperty('tools');
});

it("puts Anthropic's four cache marks on tools, instructions, history and the end", async () => {
  const { wire, next } = await afterCalls('anthropic');
  const earlier: ModelMessage[] = [
    { role: 'system', text: 'Help.' },
    QUESTION,
    { role: 'assistant', text: 'Yes.', toolCalls: [] },
  ];
  const body = await wire({ ...next, messages: [...earlier, ...next.messages] });
  expect(body).toMatchObject({
    tools: [MARK],
    system: [{ text: 'Help.', ...MARK }],
    messages: [{}, { content: [MARK] }, {}, {}, { content: [{}, MARK] }],
  });
  expect(JSON.stringify(body).match(/cache_control/g)).toHaveLength(4);
});
