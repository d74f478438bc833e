import { Capstan } from '@capstan/client';
import { API_PREFIX, CSRF_HEADER } from '@capstan/contracts';
import { CookieJar, gate, sql } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { trailOf } from './trail.ts';
import { PROVIDER_KEY, READ_ONLY, statusesOf, useWorld, World } from './world.ts';

const world = await useWorld();
const { model, stack } = world;
const { admin } = stack;

function browse(method: string, path: string, headers: Record<string, string>, body?: object) {
  return fetch(`${stack.url}${API_PREFIX}${path}`, {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

it("treats another person's thread and turn as missing, even for an administrator", async () => {
  const owner = await world.person();
  const asked = await owner.ask(model.script(() => ({ text: 'Private.' })).tag);
  const { calls } = await owner.settled(asked);
  const [thread, turn] = [`/threads/${asked.threadId}`, `/turns/${asked.turnId}`];
  const reads = [
    thread,
    `${thread}/messages`,
    `${thread}/turns/active`,
    turn,
    `${turn}/events`,
    `${turn}/calls`,
    `${turn}/cost`,
    `${turn}/calls/${calls[0]!.id}`,
  ];
  const responses = await Promise.all([
    ...reads.map((path) => world.request('GET', path)),
    world.admit(asked.threadId, 'Hello'),
    world.request('POST', `${turn}/cancel`),
    world.request('DELETE', thread),
  ]);
  expect(new Set(responses.map((response) => response.status))).toEqual(new Set([404]));
});

it('keeps configuration and people from all but administrators', async () => {
  const editor = await world.person('editor');
  const forbidden = { status: 403, code: 'forbidden' };
  await expect(editor.client.getConfig()).rejects.toMatchObject(forbidden);
  await expect(editor.client.users.create({ name: 'Me', role: 'admin' })).rejects.toMatchObject(
    forbidden,
  );
  expect((await browse('GET', '/threads', {})).status).toBe(401);
});

it('stores no key in the clear, and refuses a revoked one at once', async () => {
  const person = await world.person();
  await world.agent();
  const stored = JSON.stringify([
    await sql(stack.databaseUrl, 'SELECT * FROM credentials'),
    await sql(stack.databaseUrl, 'SELECT * FROM config_entries'),
    await sql(stack.databaseUrl, 'SELECT command::text FROM turns'),
  ]);
  for (const secret of [person.key, stack.adminToken, PROVIDER_KEY])
    expect(stored).not.toContain(secret);

  const { id } = await person.client.me();
  await admin.users.revokeKey(id, (await admin.users.listKeys(id)).items[0]!.id);
  await expect(person.client.me()).rejects.toMatchObject({ status: 401 });
});

it('signs a browser in with an HttpOnly cookie, which another site cannot use', async () => {
  const token = new URL(await stack.signInLink()).hash.slice(1);
  expect((await browse('GET', '/me', { authorization: `Bearer ${token}` })).status).toBe(401);
  const signIns = await Promise.all([1, 2, 3].map(() => browse('POST', '/sign-in', {}, { token })));
  expect(signIns.map((response) => response.status).toSorted((a, b) => a - b)).toEqual([
    200, 401, 401,
  ]);
  const setCookie = signIns.find((response) => response.ok)!.headers.get('set-cookie')!;
  expect(setCookie).toMatch(/HttpOnly; SameSite=Lax/);

  const cookie = setCookie.split(';')[0]!;
  const own = { cookie, [CSRF_HEADER]: '1', origin: stack.url };
  const create = async (headers: Record<string, string>) =>
    (await browse('POST', '/threads', headers, { agent: 'Assistant' })).status;
  expect(await create({ cookie })).toBe(403);
  expect(await create({ ...own, origin: 'https://elsewhere.example' })).toBe(403);
  expect(await create(own)).toBe(201);
  expect((await browse('POST', '/sign-out', own)).status).toBe(204);
  expect(await create(own)).toBe(401);
});

it("stops an archived user's turn and shuts them out", async () => {
  const person = await world.person();
  const { id } = await person.client.me();
  const { tag, requests } = model.script(() => ({ text: 'Working', ending: 'hang' }));
  const asked = await person.ask(tag);
  await person.hear(asked, 'Working');
  await admin.users.update(id, { archived: true });
  await requests[0]!.closed;
  await expect(person.client.me()).rejects.toMatchObject({ status: 401 });
  await expect(admin.users.createKey(id, 'late')).rejects.toMatchObject({ code: 'archived' });
  await admin.users.update(id, { archived: false });
  await expect(person.client.me()).rejects.toMatchObject({ status: 401 });
  const restored = new World(stack, model, (await admin.users.createKey(id, 'new')).key);
  expect((await restored.settled(asked)).status).toBe('cancelled');
});

it('gives every key an end, which may be sooner than the longest', async () => {
  const { id } = await admin.users.create({ name: 'Tester', role: 'viewer' });
  await admin.users.createKey(id, 'usual');
  await admin.users.createKey(id, 'short', { expiresInDays: 2 });
  await expect(admin.users.createKey(id, 'long', { expiresInDays: 366 })).rejects.toThrow(/365/);
  const days = (await admin.users.listKeys(id)).items.map(({ expiresAt }) =>
    Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000),
  );
  expect(days).toEqual([365, 2]);
});

it('records what is done to a user, their keys and their sign-ins', async () => {
  const { id } = await admin.users.create({ name: 'Tester', role: 'viewer' });
  await admin.users.update(id, { role: 'editor' });
  await admin.users.revokeKey(id, (await admin.users.createKey(id, 'brief')).id);
  const browser = new Capstan({ url: stack.url, fetch: new CookieJar().fetch });
  await browser.auth.signIn(new URL((await admin.users.createSignInLink(id)).url).hash.slice(1));
  await admin.users.signOutEverywhere(id);
  await expect(browser.me()).rejects.toMatchObject({ status: 401 });
  await admin.users.update(id, { archived: true });
  expect(await trailOf(stack, id)).toEqual([
    'user.created',
    'user.changed',
    'key.issued',
    'key.revoked',
    'link.issued',
    'sign-in.accepted',
    'sign-in.ended: everywhere',
    'user.archived',
  ]);
});

it.each([
  ['editor', 'viewer'],
  ['viewer', 'editor'],
] as const)(
  'lets a turn admitted as %s change nothing once its user is %s',
  async (before, after) => {
    const person = await world.person(before);
    const tools = await world.tools([{ name: 'send' }, { name: 'look', hints: READ_ONLY }]);
    const held = gate();
    const calls = [{ name: tools.named('send') }, { name: tools.named('look') }];
    const { tag } = model.script(({ number }) =>
      number ? { text: 'Done.' } : { text: [held], calls },
    );
    const asked = await person.ask(tag, { tools: [tools.grant] });
    await held.reached;
    await admin.users.update((await person.client.me()).id, { role: after });
    held.open();
    expect(statusesOf(await person.settled(asked), 'tool').toSorted()).toEqual(['done', 'refused']);
    expect(tools.calls.map((call) => call.name)).toEqual(['look']);
  },
);

it('never lets the first administrator be locked out', async () => {
  const { id } = await admin.me();
  for (const change of [{ archived: true }, { role: 'viewer' as const }]) {
    await expect(admin.users.update(id, change)).rejects.toMatchObject({
      code: 'first_administrator',
    });
  }
});
