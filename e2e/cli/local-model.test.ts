import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  freePort,
  runCapstan,
  startMcpServer,
  startStack,
  until,
  writeTinyGguf,
} from '@capstan/testkit';
import { afterAll, expect, it, onTestFinished } from 'vitest';

const WINDOW = 8192;
const folder = mkdtempSync(join(tmpdir(), 'capstan models-'));
const file = join(folder, 'tiny.gguf');
writeTinyGguf(file, WINDOW);
const stack = await startStack({ args: ['--local-model', file], env: { LLAMA_ARG_THREADS: '1' } });
const { admin } = stack;
await admin.applyConfig({ agents: [{ name: 'plain', instructions: 'Help.' }] });
afterAll(async () => {
  await stack.stop();
  rmSync(folder, { recursive: true });
});

async function newThread(): Promise<string> {
  return (await admin.createThread('plain')).id;
}

it('makes the model the default, with the window that llama.cpp gives it', async () => {
  const { providers, profiles } = await admin.getConfig();
  expect(providers).toMatchObject([{ models: [{ id: 'tiny', contextWindow: WINDOW }] }]);
  expect(profiles).toMatchObject([{ model: 'local-model/tiny', default: true }]);
  expect(
    (await fetch(`${providers[0]!.baseUrl}/chat/completions`, { method: 'POST' })).status,
  ).toBe(401);
});

it('gets a structured answer, whatever limits its schema has', async () => {
  const properties = {
    fine: { type: 'boolean' },
    note: { type: 'string', maxLength: 5000, pattern: '.*' },
  };
  const answerSchema = {
    type: 'object',
    properties,
    required: ['fine', 'note'],
    additionalProperties: false,
  };
  const { transcript } = await admin.ask(await newThread(), 'How is it?', { answerSchema });
  expect(transcript.value).toEqual({ fine: expect.any(Boolean), note: expect.any(String) });
});

it("offers a tool whose schema llama.cpp's grammar refuses", async () => {
  const properties = {
    mail: { type: 'string', pattern: '@' },
    anything: true,
    list: { type: 'array', items: true },
  };
  const inputSchema = { type: 'object', properties };
  const tools = await startMcpServer([{ name: 'write', inputSchema, run: () => 'Sent.' }]);
  onTestFinished(() => tools.close());
  await admin.applyConfig({
    mcpServers: [{ name: 'post', url: tools.url, requireConfirmation: false }],
    agents: [{ name: 'clerk', instructions: 'Help.', tools: ['ext__post__*'] }],
  });

  const { turnId } = await admin.ask((await admin.createThread('clerk')).id, 'Write.');

  const call = (await admin.listCalls(turnId)).items.find(({ kind }) => kind === 'model')!;
  expect(await admin.getCall(turnId, call.id)).toMatchObject({
    status: 'done',
    result: { sent: { lessons: { needsPlainTools: true } } },
  });
});

it('goes on in a thread that overflows the real window', async () => {
  // This model counts several times more tokens in a text than any trained one.
  const threadId = await newThread();
  const statuses = [];
  for (let turn = 0; turn < 3; turn++) {
    const reply = await admin.ask(threadId, 'a few plain words '.repeat(200));
    const { items } = await admin.listCalls(reply.turnId);
    statuses.push(...items.filter(({ kind }) => kind === 'model').map(({ status }) => status));
    expect(reply.status).toBe('completed');
  }
  expect(statuses).toContain('failed');
});

it('starts llama-server again when it dies', async () => {
  const [killed] = stack.signal('llama-server', 'SIGKILL');
  await until('another llama-server', () =>
    stack.pids('llama-server').some((pid) => pid !== killed),
  );
  expect((await admin.ask(await newThread(), 'Hello')).status).toBe('completed');
});

it.each([
  ['is not GGUF', Buffer.from('<!doctype html>'), /bad\.gguf is not a GGUF model/],
  ['is cut short', readFileSync(file).subarray(0, 20_000), /llama-server does not start[^]*load/],
])('does not start with a file that %s', async (_, content, message) => {
  writeFileSync(join(folder, 'bad.gguf'), content);
  const env = { CAPSTAN_DATA_DIR: join(folder, 'data'), CAPSTAN_PORT: String(await freePort()) };
  const { code, stderr } = await runCapstan(['up', '--local-model', 'bad.gguf'], {
    env,
    cwd: folder,
  });
  expect(stderr).toMatch(message);
  expect(code).toBe(1);
});
