import {
  inertLine,
  MESSAGE_AGENT,
  type Agent,
  type AgentRef,
  type HandoffRefusal,
} from '@capstan/contracts';
import type { Reach } from './reach.ts';
import { addressById, addressOf } from './resolve-agent.ts';

const ROLE_CHARACTERS = 500;
const INSTRUCTIONS_CHARACTERS = 200;

export const FIELDS = {
  agent: 'One of the agents that are listed, written exactly as it is there.',
  task: 'What it is to do, with the facts that it needs from your tool results.',
  constraints: 'The limits on the task: scope, sources, dates, and what it must not do.',
  expecting: 'The kind of answer that you want, such as one figure, a short list or a draft.',
};

export const UNLISTED = 'No other agent can be asked in this turn: the grants could not be read.';

const NOT_SENT = 'Nothing was handed off.';
const GO_ON = 'Do what you can yourself, and tell the person what is left undone.';

/** The refusals whose words are the same whomever the model names. */
const FIXED = {
  switched_off: 'Handoffs between agents are switched off here.',
  follow_up:
    'This turn reports what other agents answered, and cannot ask again. The person can, with a new message.',
  too_deep: 'This work was handed to you by another agent, and may not be handed on any further.',
  not_granted: 'You have not been allowed to ask other agents here.',
  unavailable: 'It could not be checked whether you may ask that agent.',
} satisfies Partial<Record<HandoffRefusal, string>>;

export type FixedRefusal = keyof typeof FIXED;

export function toolDescription(reach: Reach, maxHops: number): string {
  const lines = reach.granted.map((agent) => listed(addressOf(agent, reach.visible), agent));
  return `Hands a task to another agent, which works on it for the same person, with its own \
instructions and tools. It sees what was said in this conversation, but not your tool results or \
files. The call returns at once: the answer comes to you in a later turn, after this one has ended. \
You may make ${handoffs(maxHops)} in a turn, and they spend this turn's budget. Ask only for what \
another agent's role fits better than yours.

The agents that you can ask, and their roles:
${lines.join('\n')}`;
}

export function handedOff({ name }: AgentRef, { isLast }: { isLast: boolean }): string {
  const last = isLast ? ' That was the last handoff that this turn may make.' : '';
  return `Handed to ${name}. Its answer will come to you in a later turn, after this one has ended. \
Do not wait for it, ask again or make it up: finish your own part, and tell the person whom you asked.${last}`;
}

export function alreadyAsked({ name }: AgentRef): string {
  return `You have already asked ${name} the same in this turn, so it was not sent again. \
The one answer will come to you in a later turn.`;
}

export function fixedRefusal(reason: FixedRefusal): string {
  return `${NOT_SENT} ${FIXED[reason]} ${GO_ON}`;
}

export function tooMany(maxHops: number): string {
  return `${NOT_SENT} This turn has reached its limit of ${handoffs(maxHops)}. ${GO_ON}`;
}

export function notRun(cause: string): string {
  return `${MESSAGE_AGENT} was not run: ${cause}`;
}

// It does not repeat the name, so that nothing tells a hidden agent from one that does not exist.
export function unknownAgent(reach: Reach): string {
  return `${NOT_SENT} The person has no agent of that name. ${choices(reach)}`;
}

export function notGranted({ name }: AgentRef, reach: Reach): string {
  return `${NOT_SENT} An administrator has not allowed you to ask ${name}. ${choices(reach)}`;
}

export function askedItself(reach: Reach): string {
  return `${NOT_SENT} That agent is you, and an agent cannot ask itself. ${choices(reach)}`;
}

export function ambiguousAgent(namesakes: Agent[], { granted }: Reach): string {
  const lines = namesakes.map((agent) => {
    const remark = granted.includes(agent) ? '' : ' (you may not ask this one)';
    return listed(addressById(agent), agent) + remark;
  });
  return `${NOT_SENT} More than one agent has that name. Call again with one of these ids as the agent:
${lines.join('\n')}`;
}

function choices({ granted, visible }: Reach): string {
  if (granted.length === 0) return `There is no agent that you can ask. ${GO_ON}`;
  return `You can ask: ${granted.map((agent) => addressOf(agent, visible)).join(', ')}.`;
}

function listed(address: string, agent: Agent): string {
  const name = address === agent.name ? '' : ` (${inertLine(agent.name, ROLE_CHARACTERS)})`;
  const role =
    inertLine(agent.description, ROLE_CHARACTERS) ||
    inertLine(agent.instructions, INSTRUCTIONS_CHARACTERS);
  return `- ${address}${name}${role && `: ${role}`}`;
}

function handoffs(count: number): string {
  return count === 1 ? '1 handoff' : `${count} handoffs`;
}
