import { hash } from 'node:crypto';
import type { AgentRef } from '@capstan/contracts';

export const PREFIX = 'agent__';

const MAX_LENGTH = 64;
const HASH_LENGTH = 8;

/**
 * An agent's name as a tool: its own, or an alias that the providers of clients' models accept.
 * A personal agent always gets an alias, since it may have namesakes.
 */
export function toolNameOf({ id, name }: AgentRef): string {
  const whole = PREFIX + name;
  if (id === name && whole.length <= MAX_LENGTH && !name.includes('.')) return whole;
  const stem = whole.replaceAll(/[^\w-]/gu, '_').slice(0, MAX_LENGTH - HASH_LENGTH - 1);
  return `${stem}_${hash('sha256', id).slice(0, HASH_LENGTH)}`;
}
