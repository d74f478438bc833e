import { expect, it } from 'vitest';
import { conversation } from '../testing/chatgpt.ts';
import { readConversation } from './read-conversation.ts';

const treeOf = (chat) =>
  readConversation(chat).turns.map(({ id, parentId, message, answer }) => [
    id,
    parentId,
    message,
    answer,
  ]);

const BRANCHED = [
  ['root', null],
  ['system', 'root', 'system', 'You are ChatGPT.'],
  ['q1', 'system', 'user', 'Where?'],
  ['a1', 'q1', 'assistant', 'Rome'],
  ['q2', 'a1', 'user', 'When?'],
  ['a2', 'q2', 'assistant', 'May'],
  ['again', 'q2', 'assistant', 'June'],
  ['edit', 'a1', 'user', 'How?'],
  ['a3', 'edit', 'assistant', 'By train'],
  ['first', 'system', 'user', 'Why?'],
  ['a4', 'first', 'assistant', 'Because'],
];

it('makes siblings of edits and regenerations, the older first', () => {
  expect(treeOf(conversation(BRANCHED))).toEqual([
    ['a1', null, 'Where?', 'Rome'],
    ['a2', 'a1', 'When?', 'May'],
    ['again', 'a1', 'When?', 'June'],
    ['a3', 'a1', 'How?', 'By train'],
    ['a4', null, 'Why?', 'Because'],
  ]);
});

it.each([
  ['again', 'again'],
  ['edit', 'a3'],
  ['a1', 'a1'],
  ['missing', undefined],
])('shows the branch of the current node %s', (current_node, headId) => {
  expect(readConversation(conversation(BRANCHED, { current_node })).headId).toBe(headId);
});

it('reads a tree that names only children, in their order', () => {
  const chat = conversation([
    ['q', null, 'user', 'Hi'],
    ['late', null, 'assistant', 'Second'],
    ['early', null, 'assistant', 'First'],
  ]);
  chat.mapping.q.children = ['early', 'late'];
  expect(treeOf(chat).map((turn) => turn[3])).toEqual(['First', 'Second']);
});

it('keeps thoughts, names the tools, and leaves out what the person never saw', () => {
  const hidden = { metadata: { is_visually_hidden_from_conversation: true } };
  const [turn, ...others] = readConversation(
    conversation([
      ['about', null, 'user', { content_type: 'user_editable_context', user_profile: 'Secret' }],
      ['nudge', 'about', 'user', 'Hidden', hidden],
      ['q', 'nudge', 'user', 'Sum it'],
      ['t', 'q', 'assistant', { content_type: 'thoughts', thoughts: [{ content: 'Add them.' }] }],
      ['r', 't', 'assistant', { content_type: 'reasoning_recap', content: 'Thought for 2s' }],
      ['a', 'r', 'assistant', 'One moment.'],
      ['c', 'a', 'assistant', { content_type: 'code', text: '1+1' }, { recipient: 'python' }],
      ['o', 'c', 'tool', { content_type: 'execution_output', text: '2' }],
      ['b', 'o', 'assistant', 'It is 2.'],
    ]),
  ).turns;
  expect(others).toEqual([]);
  expect(turn.message).toBe('Sum it');
  expect(turn.parts.map(({ text }) => text)).toEqual([
    'Add them.',
    'ChatGPT used tools here (python). Their work was not imported.',
    'One moment.\n\nIt is 2.',
  ]);
});

it('reads speech, and says where a picture or a file was', () => {
  const mixed = (...parts) => ({ content_type: 'multimodal_text', parts });
  const picture = { content_type: 'image_asset_pointer', asset_pointer: 'file-service://x' };
  const chat = conversation([
    ['q1', null, 'user', mixed(picture, 'What is it?')],
    ['a1', 'q1', 'assistant', mixed({ content_type: 'audio_transcription', text: 'A cat' }, null)],
    ['q2', 'a1', 'user', mixed(picture), { metadata: { attachments: [{ name: 'dog.png' }] } }],
  ]);
  expect(treeOf(chat).map((turn) => turn.slice(2))).toEqual([
    ['[Image]\nWhat is it?', 'A cat'],
    ['[File: dog.png]', ''],
  ]);
});

it('turns citations into their links, and drops those that have none', () => {
  const cite = '\uE200cite\uE202turn0search1\uE201';
  const text = `\uE200entity\uE202["city","Rome",0]\uE201 is old. ${cite} Very【3†source】 old.`;
  const content_references = [
    { matched_text: cite, alt: '([Wiki](https://w.test))' },
    { matched_text: ' ', alt: '' },
  ];
  const chat = conversation([
    ['q', null, 'user', 'Rome?'],
    ['a', 'q', 'assistant', text, { metadata: { content_references } }],
  ]);
  expect(treeOf(chat)[0][3]).toBe('Rome is old. ([Wiki](https://w.test)) Very old.');
});

it('loses neither an opening answer nor a question that got none', () => {
  const chat = conversation([
    ['hello', null, 'assistant', 'Welcome', { create_time: null }],
    ['q1', 'hello', 'user', 'One'],
    ['q2', 'q1', 'user', 'Two'],
    ['a', 'q2', 'assistant', 'Both'],
  ]);
  expect(treeOf(chat)).toEqual([
    ['hello', null, '[ChatGPT wrote first.]', 'Welcome'],
    ['q1', 'hello', 'One', ''],
    ['a', 'q1', 'Two', 'Both'],
  ]);
  expect(readConversation(chat).turns.map(({ createdAt }) => createdAt)).toEqual([
    undefined,
    '2024-03-01T00:01:00.250Z',
    '2024-03-01T00:02:00.250Z',
  ]);
});

it('reads a chat that is deeper than the stack', () => {
  const rows = Array.from({ length: 16_000 }, (_, at) => [
    `n${at}`,
    `n${at - 1}`,
    at % 2 ? 'assistant' : 'user',
    'Text',
  ]);
  expect(readConversation(conversation(rows)).turns).toHaveLength(8000);
});

it('refuses a loop, and branches that multiply a large message', () => {
  const loop = conversation([
    ['q', 'a', 'user', 'Hi'],
    ['a', 'q', 'assistant', 'Hello'],
  ]);
  expect(() => readConversation(loop)).toThrow('form a loop');
  const answers = Array.from({ length: 100 }, (_, at) => [`a${at}`, 'q', 'assistant', 'No']);
  const fan = conversation([['q', null, 'user', 'x'.repeat(1e6)], ...answers]);
  expect(() => readConversation(fan)).toThrow('too large');
});

it.each([1_709_251_200, 1_709_251_200_000, '2024-03-01T00:00:00Z'])(
  'reads the time %s',
  (create_time) => {
    expect(readConversation(conversation([], { create_time })).createdAt).toBe(
      '2024-03-01T00:00:00.000Z',
    );
  },
);
