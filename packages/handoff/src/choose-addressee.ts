import { clip, type Agent } from '@capstan/contracts';
import type { RefusedHop } from '@capstan/store';
import { ambiguousAgent, askedItself, notGranted, unknownAgent } from './prompts.ts';
import type { Reach } from './reach.ts';
import { refusal } from './refusal.ts';
import { resolveAgent } from './resolve-agent.ts';

const AUDITED_CHARACTERS = 100;

/** The agent that a model means, if it may be asked. */
export function chooseAddressee(written: string, reach: Reach): Agent | RefusedHop {
  const meant = resolveAgent(written, reach.visible);
  const [agent] = meant;
  const named = clip(written, AUDITED_CHARACTERS);
  if (!agent) return refusal('unknown_agent', unknownAgent(reach), { named });
  if (meant.length > 1) {
    const ids = meant.map(({ id }) => id);
    return refusal('ambiguous_agent', ambiguousAgent(meant, reach), { named, ids });
  }
  if (reach.granted.includes(agent)) return agent;
  const text = agent === reach.from ? askedItself(reach) : notGranted(agent, reach);
  return refusal('not_granted', text, { to: { id: agent.id, name: agent.name } });
}
