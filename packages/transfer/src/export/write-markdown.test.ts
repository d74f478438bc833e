import { expect, it } from 'vitest';
import { exportFileName } from './file-name.ts';
import { writeMarkdown } from './write-markdown.ts';

it('writes the current branch, with its tools and how each answer ended', () => {
  const tool = { kind: 'tool', name: 'math__calculate', status: 'done', result: 'private' };
  const parts = [{ kind: 'reasoning', text: 'Hm' }, tool, { kind: 'text', text: '**42**' }];
  const turns = [
    { id: 'a', parentId: null, message: '6*7?', files: ['_a.csv'], status: 'completed', parts },
    { id: 'b', parentId: 'a', message: 'Code', status: 'cancelled', answer: '````js\n```\nlet' },
    { id: 'c', parentId: 'a', message: 'Other', status: 'completed', answer: 'Branch' },
  ];
  expect(
    writeMarkdown({ title: '<b>Sums', agent: 'Helper', headId: 'b', turns }).split('\n\n'),
  ).toEqual([
    '# \\<b>Sums',
    '## You',
    '6*7?',
    '> Attached \\_a.csv',
    '## Helper',
    '> Tool: math__calculate (done)',
    '**42**',
    '## You',
    'Code',
    '## Helper',
    '````js\n```\nlet\n````',
    '> Stopped.\n',
  ]);
});

it.each([
  ['- Run:\n  ```sh\n  ls', '\n  ```'],
  ['1. ```sh\n   ls', '\n   ```'],
  ['1. ```sh\n   ls\n   ```', ''],
  ['```md\n- ```', '\n```'],
])('leaves no block of code open after %j', (answer, closing) => {
  const turns = [{ id: 'a', parentId: null, message: 'How?', status: 'completed', answer }];
  expect(writeMarkdown({ title: 'Lists', headId: 'a', turns }).split('## Assistant\n\n')[1]).toBe(
    `${answer}${closing}\n`,
  );
});

it.each([
  ['../Q3: "Sales"?', 'q3-sales.md'],
  ['東京の天気', '東京の天気.md'],
  ['\ud83d 🎉', 'chat.md'],
])('names the file of %j', (title, name) => {
  expect(exportFileName(title, 'md')).toBe(name);
});
