import {
  allPages,
  allParts,
  type AllowedTool,
  type Capstan,
  type Interrupt,
} from '@capstan/client';
import type { Exchange } from './exchange.ts';

export type InterruptsClient = Pick<Capstan['interrupts'], 'list' | 'listAllowedTools'>;

/** What a thread's calls have waited for, and what the person has allowed there. */
export interface ThreadInterrupts {
  interrupts: Interrupt[];
  allowedTools: AllowedTool[];
}

export async function fetchInterrupts(
  client: InterruptsClient,
  threadId: string,
): Promise<ThreadInterrupts> {
  const interrupts = await allPages((page) => client.list({ ...page, threadId }));
  const allowedTools = interrupts.some(({ kind }) => kind === 'approval')
    ? await allPages((page) => client.listAllowedTools(threadId, page))
    : [];
  return { interrupts, allowedTools };
}

export function isReversible({ kind, status, expiresAt }: Interrupt, now: Date): boolean {
  return kind === 'approval' && status === 'denied' && new Date(expiresAt) > now;
}

/** Whether someone elsewhere could change any of it. The thread's own row would not show that. */
export function mayChange({ interrupts, allowedTools }: ThreadInterrupts, now: Date): boolean {
  return (
    allowedTools.length > 0 ||
    interrupts.some((interrupt) => interrupt.status === 'open' || isReversible(interrupt, now))
  );
}

/** Whether the newest turn names an interrupt that has not been fetched yet. */
export function lacksInterrupt(state: { exchanges: Exchange[]; interrupts: Interrupt[] }): boolean {
  const newest = state.exchanges.at(-1);
  const parts = newest ? allParts(newest.transcript) : [];
  const isMissing = (id?: string): boolean => !state.interrupts.some((known) => known.id === id);
  return parts.some((part) =>
    part.kind === 'tool'
      ? part.interruptId !== undefined && isMissing(part.interruptId)
      : part.kind === 'notice' && part.interruptId !== undefined && isMissing(part.interruptId),
  );
}
