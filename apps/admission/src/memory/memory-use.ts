import type { Agent, Me, MemoryUse, Thread, TurnCommand } from '@capstan/contracts';

interface Sent extends Pick<TurnCommand, 'origin' | 'unattended' | 'regenerated'> {
  caller: Pick<Me, 'kind'>;
  thread: Pick<Thread, 'temporary' | 'protocol'>;
  withoutTools?: boolean;
  withoutLearning?: boolean;
}

/** What a message's turn may do with its person's memory. Only what they have just typed is learned from. */
export function memoryUse(sent: Sent, agent: Pick<Agent, 'memory'>): MemoryUse | undefined {
  // A service may speak for many people, whose facts must not mix.
  if (!agent.memory || sent.caller.kind !== 'person') return undefined;
  if (sent.thread.temporary || sent.withoutTools) return undefined;
  const isTyped = !sent.origin && !sent.unattended && sent.thread.protocol !== 'a2a';
  return isTyped && !sent.regenerated && !sent.withoutLearning ? 'learn' : 'recall';
}
