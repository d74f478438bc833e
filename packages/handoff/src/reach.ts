import type { Agent } from '@capstan/contracts';

/** Whom an agent can ask, for one person, at one moment. */
export interface Reach {
  from: Agent;
  /** All that the person can see. Any other does not exist, as far as the model is told. */
  visible: Agent[];
  /** Those of them that `from` has been granted, in the order of its grants. */
  granted: Agent[];
}

/** Undefined if the person can no longer see the asking agent itself. */
export function reachOf(agentId: string, visible: Agent[]): Reach | undefined {
  const from = visible.find(({ id }) => id === agentId);
  if (!from) return undefined;
  const granted = [...new Set(from.handsTo)].flatMap((grant) =>
    visible.filter(({ id }) => id === grant && id !== agentId),
  );
  return { from, visible, granted };
}
