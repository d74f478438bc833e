import { globSync } from 'node:fs';
import { dirname } from 'node:path';
import { agree, type Offered } from '../../api/negotiating.ts';
import { SALES_REPORT, uploadSales } from '../../api/sales-report.ts';
import { runToEnd, scheduleOf } from '../../api/scheduled.ts';
import { installSkill } from '../../api/skilled.ts';
import type { World } from '../../api/world.ts';

/** Every page of the web app, such as `/threads/[id]`. */
export const ROUTES = globSync('**/page.tsx', {
  cwd: new URL('../../../apps/web/src/app', import.meta.url),
})
  .map((file) => dirname(`/${file.replaceAll(/\([^)]+\)\//g, '')}`))
  .toSorted();

const ANSWER = `## Paid

The invoice of [Acme](https://example.com) is **settled**, at $x^2$ a day.

| Invoice | Amount | Customer | Due | Remark |
| --- | ---: | --- | --- | --- |
| 2027-0001 | 120.50 | Acme Incorporated | 2027-01-31 | Paid in full, by transfer |

\`\`\`python
total = sum(invoice.amount for invoice in invoices if invoice.customer == "Acme")  # in EUR
\`\`\`

- [x] Sent`;

interface Furnished extends AsyncDisposable {
  /** Fills in a route's parameters. */
  addressOf: (route: string) => string;
}

/** Makes something for each route with a parameter to show to `admin`. */
export async function furnish(admin: World, { buyer }: Offered): Promise<Furnished> {
  const { client, model } = admin;
  const tools = await admin.tools([{ name: 'pay' }], { requireConfirmation: true });
  const sum = { name: 'math__calculate', args: { expression: '6 * 7' } };
  const answers = model.script(({ number }) =>
    number ? { text: ANSWER } : { reasoning: 'A sum first.', calls: [sum] },
  );
  const pauses = model.script(() => ({ calls: [{ name: tools.named('pay'), args: { eur: 5 } }] }));
  const asked = await admin.ask(answers.tag, { tools: ['math__*', tools.grant] });
  const { threadId, turnId } = asked;
  await admin.settled(asked);
  await uploadSales(client, threadId);
  const paused = await admin.say(threadId, pauses.tag);
  await admin.settled(paused);
  const [interrupt] = (await client.interrupts.list({ turnId: paused.turnId })).items;

  const report = await client.reports.create({ ...SALES_REPORT, threadId });
  const skill = await installSkill(client, { body: 'Be brief.' });
  const contract = await agree(admin, buyer);
  const own = await scheduleOf(admin, { agent: await admin.agent(), prompt: 'Sum up.' });
  // One's own run would lead on to its thread.
  const colleague = await admin.person();
  const agent = await admin.agent({ tools: ['math__*'] });
  const theirs = await scheduleOf(colleague, {
    agent,
    prompt: model.script(() => ({ text: ANSWER })).tag,
  });
  const run = await runToEnd(colleague, theirs);
  await client.memory.add({ text: 'Likes tea.', block: 'scratch', category: 'preference' });
  model.untagged(() => ({ text: '{}' }));
  const tidying = await client.consolidations.start({ agent: await admin.agent({ memory: true }) });
  await Array.fromAsync(client.jobs.follow(tidying.id));

  const values: Record<string, (string | undefined)[]> = {
    '/admin/servers/[name]': [tools.server],
    '/admin/sharing/[id]': [contract.id],
    '/admin/skills/[id]': [skill.packageId],
    '/admin/turns/[id]': [turnId],
    '/inbox/[id]': [interrupt?.id],
    '/memory/consolidation/[id]': [tidying.id],
    '/reports/[id]': [report.id],
    '/schedules/[id]': [own.id],
    '/schedules/[id]/edit': [own.id],
    '/schedules/[id]/runs/[runId]': [theirs.id, run.id],
    '/shared/[id]': [(await client.shares.create(threadId)).id],
    '/threads/[id]': [threadId],
    '/turns/[id]/cost': [turnId],
  };
  return {
    addressOf(route) {
      const left = [...(values[route] ?? [])];
      return route.replaceAll(/\[\w+\]/g, (parameter) => {
        const value = left.shift();
        if (!value) throw new Error(`Give ${route} its ${parameter} in ${import.meta.filename}.`);
        return value;
      });
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([
        skill.remove(),
        client.cancelTurn(paused.turnId),
        client.schedules.delete(own.id),
        colleague.client.schedules.delete(theirs.id),
      ]);
    },
  };
}
