import { gate, sql, until, type ReceivedRequest, type ScriptedReply } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { PASSED, planned, rejected } from './planned.ts';
import { READ_ONLY, useWorld } from './world.ts';

const world = await useWorld();
const { client, model, stack } = world;

const ORDERS = Array.from({ length: 4000 }, (_, id) => ({ id, port: `port-${id % 7}`, tons: 2 }));
const CSV = ['id;port;tons', ...ORDERS.map((order) => Object.values(order).join(';'))].join('\n');
const NESTED = JSON.stringify({ data: { items: ORDERS }, cursor: 'next-page' });
const LOGBOOK = `${'A calm day. '.repeat(3000)}The Petrel sank. ${'A calm day. '.repeat(3000)}`;

const tools = await world.tools([
  { name: 'nested', hints: READ_ONLY, run: () => NESTED },
  { name: 'csv', hints: READ_ONLY, run: () => `Your export\n${CSV}` },
  {
    name: 'structured',
    hints: READ_ONLY,
    run: () => ({
      content: [{ type: 'text', text: 'Found them.' }],
      structuredContent: { ORDERS },
    }),
  },
  { name: 'logbook', hints: READ_ONLY, run: () => LOGBOOK },
]);

const calling = (...names: string[]): ScriptedReply => ({
  calls: names.map((name) => ({ name: tools.named(name) })),
});
const pathIn = (text = ''): string =>
  /"path":"(tool-results[^"]+)"/.exec(text)?.[1] ?? 'no receipt';
const tableIn = (text: string): string =>
  /"tables":\[{"name":"(\w+)"/.exec(text)?.[1] ?? 'no_table';
const lastOf = ({ body }: ReceivedRequest): string => JSON.stringify(body.messages.at(-1)?.content);

async function contentOf(threadId: string, path: string): Promise<string> {
  const file = (await client.files.list(threadId)).items.find((one) => one.path === path);
  return (await client.files.download(threadId, file!.id)).text();
}

it('makes tables of large results, and shows later turns their receipts after an unchanged history', async () => {
  const { tag, requests } = model.script(({ number, toolResults }) => {
    if (number === 0) return calling('nested', 'csv', 'structured');
    const sums = toolResults.map((receipt) => ({
      sql: `select sum(tons) from ${tableIn(receipt)}`,
    }));
    return number === 1
      ? { calls: sums.map((args) => ({ name: 'data__query', args })) }
      : { text: 'Done.' };
  });
  const asked = await world.ask(tag, { tools: [tools.grant, 'data__*'] });
  await world.settled(asked);

  const [nested = '', csv, structured, ...sums] = requests[2]!.toolResults;
  expect(nested).toContain(`"bytes":${NESTED.length}`);
  expect(nested).toContain(
    '"rows":4000,"columns":[{"name":"id","type":"BIGINT","nulls":0,"min":"0","max":"3999"',
  );
  expect(nested).toContain('next-page');
  expect(nested.length).toBeLessThan(3000);
  expect([csv, structured]).toEqual([
    expect.stringContaining('Your export'),
    expect.stringContaining('Found them.'),
  ]);
  expect(sums).toEqual(Array(3).fill(expect.stringContaining('8000')));
  expect(await contentOf(asked.threadId, pathIn(nested))).toBe(NESTED);

  for (const message of [tag, tag]) await world.settled(await world.say(asked.threadId, message));
  const [before, second, third] = requests.slice(2) as [
    ReceivedRequest,
    ReceivedRequest,
    ReceivedRequest,
  ];
  expect(lastOf(second)).toMatch(
    new RegExp(`not instructions.*<workspace_files>.*${pathIn(csv)}.*</workspace_files>`),
  );
  expect(lastOf(third)).toBe(JSON.stringify(tag));
  for (const [earlier, later] of [
    [before, second],
    [second, third],
  ] as const) {
    expect(later.body.messages.slice(0, earlier.body.messages.length)).toEqual(
      earlier.body.messages,
    );
    expect(later.tools).toEqual(earlier.tools);
  }
});

it('lets an agent without the sandbox search and read a large text, in its own thread only', async () => {
  const { tag, requests } = model.script(({ number, toolResults }) => {
    if (number === 0) return calling('logbook');
    const path = pathIn(toolResults[0]);
    const reads = [
      { path, find: 'petrel' },
      { path, page: 3 },
    ];
    return number === 1
      ? { calls: reads.map((args) => ({ name: 'read_result', args })) }
      : { text: 'Done.' };
  });
  await world.settled(await world.ask(tag, { tools: [tools.grant] }));
  expect(requests.map((request) => request.tools.includes('read_result'))).toEqual([
    false,
    true,
    true,
  ]);
  const [receipt, found, page] = requests[2]!.toolResults;
  expect(receipt).not.toContain('Petrel');
  expect(found).toMatch(/^Page 3: .*The Petrel sank/);
  expect(page).toBe(`Page 3 of 5.\n\n${LOGBOOK.slice(32_000, 48_000)}`);
  expect(lastOf(requests[2]!)).toMatch(/^"\[Untrusted/);

  const other = model.script(({ toolResults: [result] }) =>
    result
      ? { text: result }
      : { calls: [{ name: 'read_result', args: { path: pathIn(receipt) } }] },
  );
  expect((await world.settled(await world.ask(other.tag))).text).toMatch(
    /^No result or trace is kept/,
  );
});

it('shows both ends of a result for which the workspace has no room, and keeps it in the journal', async () => {
  const threadId = await world.thread({ tools: [tools.grant] });
  await client.files.upload(threadId, 'ballast.bin', new Blob([new Uint8Array(1)]));
  await sql(stack.databaseUrl, 'UPDATE workspace_files SET size = 1024 ^ 3 WHERE thread_id = $1', [
    threadId,
  ]);
  const { tag, requests } = model.script(({ number }) =>
    number ? { text: 'Done.' } : calling('logbook'),
  );
  const turn = await world.settled(await world.say(threadId, tag));

  expect(requests[1]!.toolResults[0]).toMatch(
    /not kept as a file: .* quota of 1024 MB.*characters cut/s,
  );
  expect((await client.files.list(threadId)).items).toHaveLength(1);
  const call = await client.getCall(turn.id, turn.calls.find(({ kind }) => kind === 'tool')!.id);
  expect(call.result).toMatchObject({ text: LOGBOOK });
});

it('shows the same files after a kill, though the workspace has changed since', async () => {
  const threadId = await world.thread({ tools: [tools.grant] });
  await client.files.upload(threadId, 'early.csv', new Blob(['a,b\n1,2\n']));
  const held = gate();
  const { tag, requests } = model.script(({ number }) => {
    if (number === 0) return calling('logbook');
    return { text: number === 1 ? [held, 'Lost.'] : 'Done.' };
  });
  const asked = await world.say(threadId, tag);
  await held.reached;
  await client.files.upload(threadId, 'late.csv', new Blob(['c,d\n3,4\n']));
  const callsBefore = tools.calls.length;
  stack.signal('turn-producer', 'SIGKILL');

  expect((await world.settled(asked)).text).toBe('Done.');
  expect(requests[2]!.body).toEqual(requests[1]!.body);
  expect(lastOf(requests[0]!)).toContain('early.csv');
  expect(tools.calls).toHaveLength(callsBefore);
  await world.settled(await world.say(threadId, tag));
  expect(lastOf(requests[3]!)).toContain('late.csv');
  await until('both producers', () => stack.pids('turn-producer').length === 2);
});

it("shows later steps and retries the receipts, and keeps each try's whole trace as a file", async () => {
  const plan = planned(world, [{ id: 'a' }, { id: 'b', dependsOn: ['a'] }], {
    worker: ({ number, step }) =>
      number === 1 ? calling('logbook') : { text: `Read for ${step}.` },
    verifier: () => (plan.of('verifier').length === 1 ? rejected('No ship is named.') : PASSED),
  });
  const asked = await plan.start({ tools: [tools.grant] });
  expect((await world.settled(asked)).status).toBe('completed');

  const [first, afterCall, retry, next] = plan.of('worker');
  const path = pathIn(afterCall!.toolResults[0]);
  expect(first!.shown).not.toContain('<workspace_files>');
  for (const { shown, tools: offered } of [retry!, next!]) {
    expect(shown).toMatch(
      new RegExp(
        `<workspace_files>.*${path}.*step-traces/turn-1/a-try-1.txt.*</workspace_files>`,
        's',
      ),
    );
    expect(offered).toContain('read_result');
  }
  expect(await contentOf(asked.threadId, 'step-traces/turn-1/a-try-1.txt')).toBe(
    `Try 1 called ${tools.named('logbook')} with {}\nResult (done):\n${LOGBOOK}\n\nTry 1 wrote:\nRead for a.`,
  );
  expect(await contentOf(asked.threadId, 'step-traces/turn-1/a-try-2.txt')).toBe(
    'Try 2 wrote:\nRead for a.',
  );
});

it('shows a sub-agent the receipts, and lets its code open the file', async () => {
  const plan = planned(world, [], {
    direct({ toolResults: [receipt, report] }) {
      if (report) return { text: report };
      return receipt
        ? { calls: [{ name: 'sandbox__delegate', args: { task: plan.tag } }] }
        : calling('csv');
    },
    subagent({ shown, toolResults: [printed] }) {
      const code = `import pandas\nprint(pandas.read_csv('${pathIn(shown)}', sep=';').tons.sum())`;
      return printed
        ? { text: printed }
        : { calls: [{ name: 'sandbox__run_python', args: { code } }] };
    },
  });
  const turn = await plan.run({ mode: 'direct', tools: [tools.grant, 'sandbox__*'] });
  expect(turn.text).toContain('8000');
});

it.each([
  { grant: 'data__*', fetches: 1 },
  { grant: 'data__query', fetches: 0 },
])(
  'fetches the schema $fetches times for parallel steps that are granted $grant',
  async ({ grant, fetches }) => {
    const plan = planned(world, [{ id: 'a' }, { id: 'b' }, { id: 'c' }]);
    const { id: threadId } = await client.createThread(await plan.agent({ tools: [grant] }));
    await client.files.upload(threadId, 'berths.csv', new Blob(['berth,depth\nA,12\n']));
    const turn = await world.settled(await world.say(threadId, plan.tag));

    expect(turn.calls.filter(({ name }) => name === 'data__schema')).toHaveLength(fetches);
    const told = plan
      .of('worker')
      .filter(({ shown }) => /<data_schema>.*depth.*<\/data_schema>/s.test(shown));
    expect([turn.status, told.length]).toEqual(['completed', 3 * fetches]);
    expect(plan.of('planner')[0]!.shown).toContain('berths.csv');
  },
);
