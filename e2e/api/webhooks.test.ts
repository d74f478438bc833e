import { createHmac } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { startSite, until } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { useWorld } from './world.ts';

const world = await useWorld();

async function receiver() {
  const heard = [];
  const site = await startSite(async (request, response) => {
    heard.push({ headers: request.headers, body: await text(request) });
    response.end();
  });
  /** Checks the signature by hand, as a receiver without a library would. */
  async function next(secret: string) {
    await until('a delivery', () => heard.length > 0);
    const { headers, body } = heard.shift();
    const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
      .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
      .digest('base64');
    expect(headers['webhook-signature']).toBe(`v1,${signature}`);
    return JSON.parse(body);
  }
  return Object.assign(site, { next });
}

it('tells a webhook that an approval waits, without its arguments, and tells nobody else', async () => {
  await using site = await receiver();
  const [person, other] = await Promise.all([world.person(), world.person()]);
  const { secret, id } = await person.client.webhooks.create({ url: site.url });
  const others = await other.client.webhooks.create({ url: site.url });
  const tools = await world.tools([{ name: 'erase' }], { requireConfirmation: true });
  const { tag } = world.model.script(() => ({
    calls: [{ name: tools.named('erase'), args: { text: 'confidential' } }],
  }));
  const { turnId } = await person.ask(tag, { tools: [tools.grant] });

  const payload = await site.next(secret);
  const [interrupt] = (await person.client.interrupts.list({ turnId })).items;
  expect(payload).toMatchObject({
    type: 'interrupt.opened',
    data: {
      interrupt: { id: interrupt.id, kind: 'approval', tool: tools.named('erase'), turnId },
      url: `${world.stack.url}/inbox/${interrupt.id}`,
    },
  });
  expect(JSON.stringify(payload)).not.toContain('confidential');
  expect((await other.client.webhooks.listDeliveries(others.id)).items).toEqual([]);
  await expect(other.client.webhooks.listDeliveries(id)).rejects.toMatchObject({ status: 404 });
  await expect(other.client.webhooks.delete(id)).rejects.toMatchObject({ status: 404 });
  expect(JSON.stringify(await person.client.webhooks.list())).not.toContain(secret);
  await person.client.cancelTurn(turnId);
});

it("tells a webhook of a scheduled run's result", async () => {
  await using site = await receiver();
  const { client } = await world.person();
  const { secret } = await client.webhooks.create({ url: site.url, events: ['run.ended'] });
  const { tag } = world.model.script(() => ({ text: 'All is well.' }));
  const schedule = await client.schedules.create({
    name: 'Health',
    agent: await world.agent(),
    prompt: tag,
    cadence: { kind: 'interval', minutes: 100_000 },
    timeZone: 'UTC',
  });
  const run = await client.schedules.runNow(schedule.id);

  expect(await site.next(secret)).toMatchObject({
    type: 'run.ended',
    data: {
      schedule: { id: schedule.id, name: 'Health' },
      run: { id: run.id, status: 'completed', excerpt: 'All is well.' },
    },
  });
  await client.schedules.delete(schedule.id);
});

it('refuses a host that the operator has not allowed, and audits only the host of others', async () => {
  const { client } = await world.person();
  await expect(client.webhooks.create({ url: 'https://hooks.invalid/' })).rejects.toMatchObject({
    code: 'host_not_allowed',
    message: expect.stringContaining('CAPSTAN_WEBHOOK_HOSTS'),
  });
  await using site = await receiver();
  const { id } = await client.webhooks.create({ url: `${site.url}/a-token` });
  await client.webhooks.delete(id);
  const trail = await world.client.audit.list({
    action: 'webhook',
    userId: (await client.me()).id,
  });
  expect(trail.items).toMatchObject(
    ['deleted', 'created'].map((act) => ({
      action: `webhook.${act}`,
      subject: `127.0.0.1:${site.port}`,
    })),
  );
});
