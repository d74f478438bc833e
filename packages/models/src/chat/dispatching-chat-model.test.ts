import { type AIMessageChunk, HumanMessage, ToolMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { compatibleWire } from '../compatible/compatible-wire.ts';
import { useProvider } from '../testing/provider.ts';
import { HttpChatModel } from './http-chat-model.ts';

const provider = useProvider();
const options = { parameters: { maxOutputTokens: 500 } };
const find = tool(({ name }) => name, { name: 'find', schema: z.object({ name: z.string() }) });

it('holds a conversation with a tool through invoke and bindTools', async () => {
  const { model, tag, requests } = provider(({ toolResults: [result] }) =>
    result
      ? { text: result }
      : { reasoning: 'Hm.', calls: [{ name: 'find', args: { name: 'a' } }] },
  );
  const chat = new HttpChatModel(compatibleWire, model).bindTools([find], options);
  const first = await chat.invoke(tag);
  expect(first.tool_calls).toMatchObject([{ name: 'find', args: { name: 'a' } }]);

  const result = new ToolMessage('Found.', first.tool_calls![0]!.id!);
  const second = await chat.invoke([new HumanMessage(tag), first, result]);
  expect([second.text, second.usage_metadata?.total_tokens]).toEqual(['Found.', 110]);
  expect(requests[1]!.body.max_tokens).toBe(500);
  expect(requests[1]!.tools).toEqual(['find']);
  expect(requests[1]!.body.messages[1]!.reasoning_content).toBe('Hm.');
});

it('offers no cut-off call as runnable, streamed or not', async () => {
  const calls = [
    { name: 'whole' },
    { name: 'cut', args: '{"path":"/ho' },
    { name: 'empty', args: '' },
  ];
  const { model, tag } = provider({ text: ['One', ' two'], calls, finish: 'length' });
  const chat = new HttpChatModel(compatibleWire, model);
  const chunks: AIMessageChunk[] = await Array.fromAsync(await chat.stream(tag, options));
  expect(chunks.map(({ text }) => text)).toEqual(['One', ' two', '']);

  for (const message of [
    chunks.reduce((sum, chunk) => sum.concat(chunk)),
    await chat.invoke(tag, options),
  ]) {
    expect(message.tool_calls).toMatchObject([{ name: 'whole' }]);
    expect(message.invalid_tool_calls).toMatchObject([{ name: 'cut' }, { name: 'empty' }]);
  }
});

it('hangs up when the reader of a stream stops it', async () => {
  const { model, tag, requests } = provider({ text: 'One', ending: 'hang' });
  const stop = new AbortController();
  const stream = await new HttpChatModel(compatibleWire, model).stream(tag, {
    ...options,
    signal: stop.signal,
  });
  expect((await stream.next()).value.text).toBe('One');
  stop.abort(new Error('Stopped.'));
  await expect(stream.next()).rejects.toThrow('Stopped.');
  await requests[0]!.closed;
});

it('fails once, without showing its key', async () => {
  const { model, tag, requests } = provider({ status: 503 });
  const chat = new HttpChatModel(compatibleWire, model, 'the-secret');
  await expect(chat.invoke(tag, options)).rejects.toThrow('503');
  expect(requests).toHaveLength(1);
  expect(JSON.stringify([chat, Object.entries(chat)])).not.toContain('the-secret');
});
