import { onTestFinished } from 'vitest';
import { dealInData, speakProtocols, type Made } from './every-protocol.ts';
import { HandedOff } from './handed-off.ts';
import type { Offered } from './negotiating.ts';
import { planned } from './planned.ts';
import { SALES_REPORT, uploadSales } from './sales-report.ts';
import { runToEnd, scheduleOf } from './scheduled.ts';
import { installSkill } from './skilled.ts';
import { DRAWS, ORDER, showing } from './surfaced.ts';
import { cutOffPayment } from './unknown-outcome.ts';
import { encoded } from './remembering.ts';
import { unique, type World } from './world.ts';

/**
 * Makes one of each thing that routes can show. What it returns fills a path's parameters with
 * them, and leaves those for which nothing was made.
 */
export async function useEverything(
  admin: World,
  offered: Offered,
): Promise<(path: string) => string> {
  const uses = [
    converse,
    draw,
    report,
    schedule,
    equip,
    administer,
    speakProtocols,
    dealInData,
    consolidate,
    remember,
  ];
  const made: Made = Object.assign(
    {},
    ...(await Promise.all(uses.map((use) => use(admin, offered)))),
  );
  return (path) => {
    const start = Object.keys(made)
      .filter((known) => `${path}/`.startsWith(`/api/v1/${known}/`))
      .toSorted((a, b) => b.length - a.length)[0];
    return start ? path.replace(start, made[start] ?? '') : path;
  };
}

async function converse(admin: World): Promise<Made> {
  const { client } = admin;
  const [handedOff, asked] = await HandedOff.begin(admin);
  await admin.settled(asked);
  await handedOff.followUp();
  await planned(admin, [{ id: 'sales' }]).run();

  const tools = await admin.tools([{ name: 'pay' }], { requireConfirmation: true });
  const { tag } = admin.model.script(({ number }) =>
    number ? { text: 'Paid.' } : { calls: [{ name: tools.named('pay'), args: {} }] },
  );
  const { threadId, turnId } = await admin.ask(tag, { tools: [tools.grant] });
  await admin.settled({ threadId, turnId });
  await client.getActiveTurn(threadId);
  await client.operations.live.interrupts();
  const [interrupt] = (await client.interrupts.list({ turnId })).items;
  await client.interrupts.answer(interrupt.id, { decision: 'approve' });
  const { calls } = await admin.settled({ threadId, turnId });
  const callId = calls.at(-1).id;

  const unknown = (await cutOffPayment(admin)).calls.find(({ status }) => status === 'unknown');
  await client.operations.unknownCalls.list();
  await client.operations.unknownCalls.resolve(unknown.id, { outcome: 'done' });
  return {
    'threads/{id}': `threads/${threadId}`,
    'turns/{id}': `turns/${turnId}`,
    'turns/{id}/calls/{callId}': `turns/${turnId}/calls/${callId}`,
    'operations/turns/{id}': `operations/turns/${turnId}`,
    'operations/turns/{id}/calls/{callId}': `operations/turns/${turnId}/calls/${callId}`,
    'operations/unknown-calls/{id}': `operations/unknown-calls/${unknown.id}`,
    'interrupts/{id}': `interrupts/${interrupt.id}`,
    'servers/{name}': `servers/${tools.server}`,
  };
}

async function draw(admin: World): Promise<Made> {
  const { shares, surfaces, transfer } = admin.client;
  const { tag } = admin.model.script(showing('{', ORDER));
  const { threadId } = await admin.settled(await admin.ask(tag, DRAWS));
  await surfaces.setValues(threadId, 'order', { '/seats': 4 });
  const { turnId } = await surfaces.act(threadId, 'order', { componentId: 'quote' });
  await admin.settled({ threadId, turnId });
  const share = await shares.create(threadId);
  await transfer.import(JSON.stringify(await transfer.exportJson(threadId)));
  return {
    'shares/{id}': `shares/${share.id}`,
    'threads/{id}/surfaces': `threads/${threadId}/surfaces`,
    'threads/{id}/surfaces/{surfaceId}': `threads/${threadId}/surfaces/order`,
  };
}

async function report(admin: World): Promise<Made> {
  const { reports, files, data } = admin.client;
  const threadId = await admin.thread();
  await uploadSales(admin.client, threadId);
  const [file] = (await files.list(threadId)).items;
  const { id } = await reports.create({ ...SALES_REPORT, threadId });
  await reports.run(id, 'regions');
  await reports.export(id, 'regions');

  const dataset = unique('dataset');
  await data.publish(dataset, { name: 'totals.csv', content: new Blob(['year,total\n2027,5']) });
  await data.change(dataset, { description: 'Totals.' });
  onTestFinished(() => data.remove(dataset));
  return {
    'threads/{id}/files': `threads/${threadId}/files`,
    'threads/{id}/files/{fileId}': `threads/${threadId}/files/${file.id}`,
    'reports/{id}': `reports/${id}`,
  };
}

async function schedule(admin: World): Promise<Made> {
  const { tag } = admin.model.script(() => ({ text: 'All quiet.' }));
  const made = await scheduleOf(admin, { agent: await admin.agent(), prompt: tag });
  onTestFinished(() => admin.client.schedules.delete(made.id));
  const run = await runToEnd(admin, made);
  return {
    'schedules/{id}': `schedules/${made.id}`,
    'schedules/{id}/runs/{runId}': `schedules/${made.id}/runs/${run.id}`,
  };
}

async function equip({ client }: World): Promise<Made> {
  const skill = await installSkill(client, { body: 'Be brief.' });
  onTestFinished(skill.remove);
  const { revision } = await skill.rewrite('Be briefer.');
  const agent = await client.agents.create({ name: unique('mine'), instructions: 'Help.' });
  const revisions = 'skill-packages/{id}/revisions/{revision}';
  const at = `${skill.packageId}/revisions/${revision}`;
  return {
    'personal-agents/{id}': `personal-agents/${agent.id}`,
    'skills/{id}': `skills/${encodeURIComponent(skill.id)}`,
    'skill-packages/{id}': `skill-packages/${skill.packageId}`,
    [revisions]: `skill-packages/${at}`,
    [`${revisions}/file`]: `skill-packages/${at}/file?path=SKILL.md`,
    [`${revisions}/differences`]: `skill-packages/${at}/differences?from=${skill.revision}`,
    'instruction-audits/packages/{id}/revisions/{revision}': `instruction-audits/packages/${at}`,
  };
}

async function administer(admin: World): Promise<Made> {
  const { client } = admin;
  const { id } = await client.users.create({ name: unique('service'), role: 'viewer' });
  await client.users.createKey(id, 'Batch');
  await client.users.createSignInLink(id);
  const { userCode } = await client.auth.beginDevice('Laptop');
  const webhook = await client.webhooks.create({ url: `${admin.model.url}/hook` });
  onTestFinished(() => client.webhooks.delete(webhook.id));

  const profile = await admin.agent();
  const cap = { name: unique('cap'), user: (await client.me()).id, usd: 100, per: 'day' } as const;
  await client.reconcileConfig({ document: { spendCaps: [cap] } });
  onTestFinished(() => client.removeConfigEntry('spendCaps', cap.name));
  const { server } = await admin.tools([{ name: 'look' }], { auth: { kind: 'user-token' } });
  await client.connections.saveToken(server, 'a-token');
  await client.connections.check(server);
  return {
    'users/{id}': `users/${id}`,
    'devices/{userCode}': `devices/${userCode}`,
    'webhooks/{id}': `webhooks/${webhook.id}`,
    'profiles/{name}': `profiles/${profile}`,
  };
}

async function consolidate(admin: World): Promise<Made> {
  const { consolidations, jobs, memory } = admin.client;
  const { tag } = admin.model.script(() => ({ text: '{"forget":["f1"]}' }));
  await memory.add({ text: tag, block: 'scratch' });
  const { id } = await consolidations.start({ agent: await admin.agent({ memory: true }) });
  await Array.fromAsync(jobs.follow(id));
  await jobs.cancel(id);
  await consolidations.updateSettings({ nightly: false });
  const [snapshot] = (await consolidations.listSnapshots()).items;
  await consolidations.restore(snapshot.id);
  return {
    'jobs/{id}': `jobs/${id}`,
    'memory/consolidations/{id}': `memory/consolidations/${id}`,
    'memory/snapshots/{id}': `memory/snapshots/${snapshot.id}`,
  };
}

async function remember(admin: World): Promise<Made> {
  const { jobs, memory } = admin.client;
  const text = JSON.stringify({
    facts: ['Likes tea.', 'Owns a yacht.'].map((fact) => ({ text: fact, category: 'identity' })),
    questions: [],
  });
  const { tag } = admin.model.script(() => ({ text }));
  const agent = await admin.agent({ memory: true });
  const { id: threadId } = await admin.client.createThread(agent);
  await encoded(admin, await admin.say(threadId, `I like tea. ${tag}`));
  const fact = await memory.update((await memory.add({ text: 'Draft.' })).id, { text: tag });
  await memory.setSettings({ enabled: true });
  const { id } = await memory.checkRecall({ agent });
  await Array.fromAsync(jobs.follow(id));
  return {
    'memory/{id}': `memory/${fact.id}`,
    'memory/recall-checks/{id}': `memory/recall-checks/${id}`,
  };
}
