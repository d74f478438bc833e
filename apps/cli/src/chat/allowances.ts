import { allPages, describeLeft, type Allowance, type Capstan } from '@capstan/client';
import { connect } from '../connect.ts';
import { exactJson } from '../terminal/exact-json.ts';
import { printable } from '../terminal/printable.ts';

export async function listAllowances(options: { agent?: string; json?: boolean }): Promise<void> {
  const items = await fetchAllowances(connect(), options.agent);
  if (options.json) console.log(exactJson({ items }));
  else console.log(printable(items.map(describe).join('\n')) || 'No spend cap applies to you.');
}

/** A line for each cap that is nearly used up. An answer that has arrived never fails for these. */
export async function allowanceWarnings(client: Capstan, agent: string): Promise<string[]> {
  const allowances = await fetchAllowances(client, agent).catch(() => []);
  return allowances.filter(({ warning }) => warning).map(describe);
}

function fetchAllowances(client: Capstan, agent: string | undefined): Promise<Allowance[]> {
  return allPages((page) => client.spending.allowances({ ...page, agent }));
}

function describe(allowance: Allowance): string {
  const { cap, team, agent, warning, resetsAt } = allowance;
  const scope = [team && ` for the team ${team}`, agent && ` with ${agent}`].filter(Boolean);
  return (
    `${warning ? 'Warning: spend' : 'Spend'} cap ${cap}${scope.join('')}: ` +
    `${describeLeft(allowance)}. It resets on ${new Date(resetsAt).toLocaleString()}.`
  );
}
