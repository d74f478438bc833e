import { text } from 'node:stream/consumers';
import {
  agentsMeant,
  allPages,
  type AgentChange,
  type AgentSummary,
  type Capstan,
  type PersonalAgent,
} from '@capstan/client';
import { limitsOf, type ChoiceFlags } from '../chat/choices.ts';
import { connect } from '../connect.ts';
import { exactJson } from '../terminal/exact-json.ts';
import { printable } from '../terminal/printable.ts';
import { pickAgent } from './pick-agent.ts';

export interface DefinitionFlags
  extends
    Pick<ChoiceFlags, 'profile' | 'maxUsd' | 'maxTokens' | 'maxSeconds'>,
    Pick<AgentChange, 'name' | 'instructions' | 'mode'> {
  role?: string;
  tools?: string[] | false;
}

export async function list({ all, json }: { all?: boolean; json?: boolean }): Promise<void> {
  const client = connect();
  const items = await (all ? personal(client, true) : allPages((page) => client.listAgents(page)));
  if (json) console.log(exactJson({ items }));
  else say(items.map(describe).join('\n') || 'There are no agents.');
}

export async function create(name: string, flags: DefinitionFlags): Promise<void> {
  const { instructions, ...rest } = await changeOf(flags);
  if (instructions === undefined) throw new Error('An agent needs --instructions.');
  say((await connect().agents.create({ ...rest, name, instructions })).id);
}

export async function edit(given: string, flags: DefinitionFlags): Promise<void> {
  if (Object.keys(flags).length === 0) throw new Error('Name something to change, such as --role.');
  const client = connect();
  const { id } = await personalAgent(client, given);
  say(`Changed ${(await client.agents.update(id, await changeOf(flags))).name}.`);
}

export async function show(given: string): Promise<void> {
  console.log(exactJson(await personalAgent(connect(), given)));
}

export async function remove(given: string): Promise<void> {
  const client = connect();
  const { id, name } = await personalAgent(client, given);
  await client.agents.remove(id);
  say(`Removed ${name}.`);
}

export async function share(given: string, teams: string[] = []): Promise<void> {
  const client = connect();
  const { id, name } = await personalAgent(client, given);
  await client.agents.share(id, { teams });
  say(`${name} is shared with ${teams.join(', ') || 'everyone'}.`);
}

export async function unshare(given: string): Promise<void> {
  const client = connect();
  const { id, name, maker } = await personalAgent(client, given);
  await client.agents.unshare(id);
  say(`${name} is private to ${maker.name}.`);
}

export async function setGrant(
  verb: 'grant' | 'revoke',
  holder: string,
  addressee: string,
): Promise<void> {
  const client = connect();
  const configured = (await client.getConfig()).agents.map(({ name }) => ({ id: name, name }));
  const agents = [...configured, ...(await personal(client, true))];
  // A grant can outlive its addressee, whose id must then still be enough to remove it.
  const isGone = verb === 'revoke' && agentsMeant(addressee, agents).length === 0;
  const from = pickAgent(holder, agents);
  const to = isGone ? { id: addressee, name: addressee } : pickAgent(addressee, agents);
  await client.agents[verb](from.id, to.id);
  say(`${from.name} ${verb === 'grant' ? 'may' : 'may not'} hand work to ${to.name}.`);
}

async function changeOf(flags: DefinitionFlags): Promise<AgentChange> {
  const { name, role, instructions, profile, mode, tools, maxUsd, maxTokens, maxSeconds } = flags;
  return {
    name,
    description: role,
    instructions: instructions === '-' ? await text(process.stdin) : instructions,
    profile,
    mode,
    tools: tools === false ? [] : tools,
    budget: limitsOf({ maxUsd, maxTokens, maxSeconds }),
  };
}

async function personalAgent(client: Capstan, given: string): Promise<PersonalAgent> {
  const { permissions } = await client.me();
  const agents = await personal(client, permissions.includes('config.manage'));
  return pickAgent(given, agents);
}

function personal(client: Capstan, all: boolean): Promise<PersonalAgent[]> {
  return allPages((page) => client.agents.listPersonal({ ...page, all }));
}

function describe({ id, name, description, maker, shared }: AgentSummary | PersonalAgent): string {
  const origin = maker ? ` (${shared ? 'shared' : 'private'}, by ${maker.name}, ${id})` : '';
  return [name + origin, description].filter(Boolean).join('\n  ');
}

function say(line: string): void {
  console.log(printable(line));
}
