import { expect, it } from 'vitest';
import { messageAgentTool, readAsk } from './message-agent.ts';

it('shows a model four plain fields of text', () => {
  const text = { type: 'string', description: expect.any(String) };
  const { inputSchema } = messageAgentTool({ granted: [], visible: [] }, 1);
  expect(inputSchema).toEqual({
    type: 'object',
    properties: {
      agent: { ...text, minLength: 1 },
      task: { ...text, minLength: 1 },
      constraints: expect.objectContaining(text),
      expecting: expect.objectContaining(text),
    },
    required: ['agent', 'task'],
  });
});

it('reads the four fields, and nothing that would say who asks or where the answer goes', () => {
  const given = { agent: ' b ', task: 'Do.\n', constraints: null, depth: 0, threadId: 't' };
  expect(readAsk(JSON.stringify(given))).toEqual({
    agent: 'b',
    task: 'Do.',
    constraints: '',
    expecting: '',
  });
});

it.each([
  ['{"agent":"b","task":"Do', 'cut off'],
  ['"Ask b to do it."', 'not a JSON object'],
  ['{"agent":"b","task":" "}', 'task: '],
  ['{"task":"Do."}', 'agent: '],
  ['{"agent":"b","task":"Do.","expecting":["a list"]}', 'expecting: '],
])('names what is wrong with %s', (text, cause) => {
  expect(readAsk(text)).toEqual({ fault: expect.stringContaining(cause) });
});
