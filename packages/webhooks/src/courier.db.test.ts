import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { MAX_WEBHOOKS, migrate, Store } from '@capstan/store';
import { createDatabase, sql, startSite } from '@capstan/testkit';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { Courier } from './courier.ts';
import { newSigningSecret } from './post.ts';

const database = await createDatabase();
await migrate(database.url);
const store = new Store(database.url, 'tests');
afterAll(async () => {
  await store.close();
  await database.drop();
});
beforeEach(async () => {
  await sql(database.url, 'DELETE FROM webhooks');
});

const secret = newSigningSecret();
const courier = (allowedHosts = '127.0.0.1') =>
  new Courier({ store, allowedHosts, publicUrl: 'https://capstan.test', reveal: () => secret });
const round = async (one = courier()) => Promise.all(await one.sendDue());
const makeDue = () => sql(database.url, 'UPDATE webhook_deliveries SET due_at = now()');

async function receiver(...statuses) {
  const heard = [];
  const site = await startSite(async (request, response) => {
    const payload = new Webhook(secret).verify(await text(request), request.headers);
    heard.push({ id: request.headers['webhook-id'], payload });
    response.writeHead(statuses.shift() ?? 204, { location: '/elsewhere' }).end();
  });
  const owner = await store.users.create({ name: randomUUID(), role: 'editor' });
  const add = () =>
    store.webhooks.create(owner.id, {
      url: new URL(`${site.url}/hook`),
      events: ['run.ended'],
      secret: { sealed: 'unused' },
    });
  const { id } = await add();
  return Object.assign(site, {
    heard,
    owner,
    add,
    test: () => store.webhookDeliveries.queueTest(id),
    // Without a subject its body is a test's, but it is repeated as news is.
    news: () => sql(database.url, `SELECT notify_webhooks($1, 'run.ended', NULL)`, [owner.id]),
    last: async () => (await store.webhooks.find(owner.id, id))?.lastDelivery,
  });
}

it('repeats a delivery under one id until it is taken, and never before it is due', async () => {
  await using site = await receiver(500, 429);
  await site.news();
  await round();
  await round();
  expect(await site.last()).toMatchObject({
    status: 'pending',
    attempts: 1,
    problem: 'The receiver answered 500.',
  });
  for (let pass = 0; pass < 3; pass++) await makeDue().then(() => round());
  const last = await site.last();
  expect(last).toMatchObject({ status: 'delivered', attempts: 3, problem: null });
  expect(site.heard.map(({ id }) => id)).toEqual([last.id, last.id, last.id]);
});

it('gives up after eight attempts, and at once when the receiver is gone for good', async () => {
  await using failing = await receiver(...Array.from({ length: 20 }, () => 503));
  await using gone = await receiver(410);
  await Promise.all([failing.news(), gone.news()]);
  for (let pass = 0; pass < 10; pass++) await makeDue().then(() => round());
  expect(await failing.last()).toMatchObject({ status: 'failed', attempts: 8 });
  expect(await gone.last()).toMatchObject({ status: 'failed', attempts: 1 });
});

it('sends each delivery once when several processes look together', async () => {
  await using site = await receiver();
  for (let count = 0; count < 12; count++) await site.news();
  for (let pass = 0; pass < 3; pass++) await Promise.all([round(), round(), round()]);
  expect(site.heard).toHaveLength(12);
  expect(new Set(site.heard.map(({ id }) => id)).size).toBe(12);
});

it('takes over from a process that died, whose late word then counts for nothing', async () => {
  await using site = await receiver();
  await site.news();
  const [stale] = await store.webhookDeliveries.claim({ total: 1, each: 1, leaseSeconds: 30 });
  await round();
  expect(site.heard).toEqual([]);
  await makeDue().then(() => round());
  await store.webhookDeliveries.settle(stale, { status: 'failed', problem: 'Late.' });
  expect(await site.last()).toMatchObject({ status: 'delivered', attempts: 2 });
});

it('follows no redirect', async () => {
  await using site = await receiver(307);
  await site.test();
  await round();
  expect(site.requests.map(({ url }) => url)).toEqual(['/hook']);
  expect(await site.last()).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('Redirects'),
  });
});

it('tells nothing to a host that the operator no longer allows', async () => {
  await using site = await receiver();
  await site.news();
  await round(courier(''));
  expect(site.requests).toEqual([]);
  expect(await site.last()).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('CAPSTAN_WEBHOOK_HOSTS'),
  });
});

it('says why a receiver could not be reached', async () => {
  const site = await receiver();
  await site[Symbol.asyncDispose]();
  await site.test();
  await round();
  expect((await site.last()).problem).toBe('The receiver could not be reached (ECONNREFUSED).');
});

it('tells nothing for an owner who may no longer chat, and removes an archived one’s', async () => {
  await using site = await receiver();
  await site.news();
  await store.users.update(site.owner.id, { role: 'gone' });
  await round();
  expect(site.requests).toEqual([]);
  await store.users.update(site.owner.id, { archived: true });
  expect(await store.webhooks.list(site.owner.id)).toEqual([]);
});

it('holds a person to the most webhooks, however many are added at once', async () => {
  await using site = await receiver();
  await Promise.all(Array.from({ length: 2 * MAX_WEBHOOKS }, site.add));
  expect(await store.webhooks.list(site.owner.id)).toHaveLength(MAX_WEBHOOKS);
});
