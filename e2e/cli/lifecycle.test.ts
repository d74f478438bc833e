import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Capstan } from '@capstan/client';
import { gate, identify, startModel, startStack, until } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';
import { addScriptedAgent } from './scripted-agent.ts';

// These tests take one stack through its life, in order.
const stack = await startStack();
const model = await startModel();
const agent = await addScriptedAgent(stack, model);
afterAll(() => Promise.all([stack.stop(), model.close()]));

const living = (pids: number[]) => pids.filter((pid) => identify(pid));
const printedLinks = () => stack.output().match(/http\S+\/sign-in#\S+/g) ?? [];

async function status(): Promise<{ url: string; processes: { name: string; pid: number }[] }> {
  return JSON.parse((await stack.run(['status', '--json'])).stdout);
}

it('prints a link that signs the first administrator in, once', async () => {
  const token = new URL(printedLinks()[0]!).hash.slice(1);
  const browser = new Capstan({ url: stack.url });
  expect(await browser.auth.signIn(token)).toMatchObject({ role: 'admin' });
  await expect(browser.auth.signIn(token)).rejects.toMatchObject({ status: 401 });
});

it('lists every process, with no secret on any command line or in the output', async () => {
  const { url, processes } = await status();
  expect(url).toBe(stack.url);
  expect(processes.map(({ name }) => name).toSorted()).toEqual(
    'admission mcp-gateway nats postgres sandbox step-worker temporal turn-producer web'.split(' '),
  );
  const pids = processes.map(({ pid }) => pid).join(',');
  const commandLines = execFileSync('ps', ['-ww', '-o', 'args=', '-p', pids]).toString();
  expect(commandLines).toMatch(/^\S*postgres -D/m);
  const secrets = JSON.parse(readFileSync(join(stack.dataDir, 'secrets.json'), 'utf8'));
  for (const secret of Object.values(secrets)) {
    expect(commandLines + stack.output()).not.toContain(secret);
  }
});

it('comes back by itself when every process is killed at once', async () => {
  const killed = stack.pids();
  for (const pid of killed) process.kill(pid, 'SIGKILL');
  const replacements = () => stack.pids().filter((pid) => !killed.includes(pid));
  await until('new processes', () => replacements().length === killed.length);
  await stack.ready();
  const { tag } = model.script(() => ({ text: 'Back.' }));
  expect((await stack.run(['chat', '--agent', agent, tag])).stdout).toBe('Back.\n');
});

it('lets a model call finish at Ctrl-C, and has its answer after a restart', async () => {
  const midway = gate();
  const { tag, requests } = model.script(() => ({ text: ['Begun, ', midway, 'and finished.'] }));
  const thread = await stack.admin.createThread(agent);
  await stack.admin.send(thread.id, tag);
  await midway.reached;

  const [pids, web, postgres] = [
    stack.pids(),
    stack.signal('web', 'SIGSTOP'),
    stack.pids('postgres'),
  ];
  const halted = stack.halt('SIGINT');
  await until('the frozen web app to stop', () => living(web).length === 0);
  expect(living(postgres)).toEqual(postgres);
  midway.open();
  expect(await halted).toBe(0);
  expect(living(pids)).toEqual([]);

  await stack.restart();
  await until('the end of the turn', async () => !(await stack.admin.getActiveTurn(thread.id)));
  const { items } = await stack.admin.listMessages(thread.id);
  expect(items[1]).toMatchObject({ status: 'completed', text: 'Begun, and finished.' });
  expect(requests).toHaveLength(1);
  expect(new Set(printedLinks()).size).toBe(2);
});

it('clears away what a killed up left, and can still read its stored secrets', async () => {
  const orphans = stack.pids();
  await stack.halt('SIGKILL');
  expect(await status()).toMatchObject({
    url: null,
    processes: expect.arrayContaining([expect.objectContaining({ name: 'postgres' })]),
  });

  await stack.restart({ CAPSTAN_ADMIN_TOKEN: 'a-token-of-my-own' });
  expect(living(orphans)).toEqual([]);
  const { tag, requests } = model.script(() => ({ text: 'Still here.' }));
  expect((await stack.run(['chat', '--agent', agent, tag])).stdout).toBe('Still here.\n');
  expect(requests[0]?.headers.authorization).toBe('Bearer stored-key');
});

it('has stopped everything by the time that down returns, even with a frozen up', async () => {
  const pids = [stack.pid, ...stack.pids()];
  process.kill(stack.pid, 'SIGSTOP');
  expect(await stack.run(['down'])).toMatchObject({ code: 0 });
  expect(living(pids)).toEqual([]);
  expect(await status()).toEqual({ url: null, processes: [] });
});
