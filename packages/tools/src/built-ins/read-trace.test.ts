import { expect, it } from 'vitest';
import { readTrace } from './read-trace.ts';

const read = async (rows, args = {}) => readTrace.run(args, { trace: async () => rows });
const wrote = (number, text) => ({
  try: number,
  kind: 'model',
  result: { reply: { message: { text } } },
});
const called = (name, request, result) => ({ try: 1, kind: 'tool', name, request, result });

it('tells what each try wrote, called and got back, without earlier readings of itself', async () => {
  const { text } = await read([
    wrote(1, ''),
    called('find', { id: 7 }, { status: 'done', text: 'Found.' }),
    called('find', '{"id":', { status: 'refused', text: 'Not JSON.' }),
    called('send', {}, null),
    called('read_trace', {}, { status: 'done', text: 'A copy.' }),
    wrote(2, 'It is 7.'),
  ]);
  expect(text.split('\n\n')).toEqual([
    'Page 1 of 1.',
    'Try 1 called find with {"id":7}\nResult (done):\nFound.',
    'Try 1 called find with {"id":\nResult (refused):\nNot JSON.',
    'Try 1 called send with {}\nIt has no result.',
    'Try 2 wrote:\nIt is 7.',
  ]);
});

it.each(['', 'x'])(
  'loses nothing between its pages, and splits no character (%j)',
  async (lead) => {
    const long = lead + '😀'.repeat(20_000);
    const pages = await Promise.all([1, 2, 3].map((page) => read([wrote(1, long)], { page })));
    const bodies = pages.map(({ text }, at) => text.replace(`Page ${at + 1} of 3.\n\n`, ''));
    expect(bodies.join('') === `Try 1 wrote:\n${long}`).toBe(true);
    expect(bodies.every((body) => body.isWellFormed())).toBe(true);
  },
);

it('says so when there is nothing to read, or no such page', async () => {
  expect((await read([])).text).toContain('Nothing was written or called');
  expect(await read([], { page: 2 })).toEqual({
    status: 'failed',
    text: 'There is no page 2: the last is page 1.',
  });
});
