import type { Fact, HeldFact } from '@capstan/contracts';

export type Change =
  | (Pick<Fact, 'id' | 'text' | 'block' | 'category' | 'madeFrom'> & { status: 'active' })
  | (Pick<Fact, 'id' | 'block' | 'category'> & { status?: never })
  | { id: string; status: 'duplicate' | 'merged' | 'superseded'; replacedBy: string }
  | { id: string; status: 'active' | 'forgotten' };

/** The facts as the store would hold them after these changes. A dry run goes on from this. */
export function afterChanges(facts: HeldFact[], changes: Change[]): HeldFact[] {
  const held = new Map(facts.map((fact) => [fact.id, fact]));
  const merged = new Map(facts.flatMap(({ parts = [] }) => parts.map((part) => [part.id, part])));
  for (const change of changes) {
    const fact = held.get(change.id);
    if ('madeFrom' in change) {
      const sources = change.madeFrom.map((id) => held.get(id));
      if (sources.every((source) => source !== undefined))
        held.set(change.id, made(change, sources));
    } else if (change.status === 'active') {
      const part = merged.get(change.id);
      if (part) held.set(part.id, part);
    } else if (fact && change.status === undefined) {
      held.set(fact.id, { ...fact, block: change.block, category: change.category });
    } else if (fact) {
      held.delete(fact.id);
      const survivor = change.status === 'duplicate' && held.get(change.replacedBy);
      if (survivor) held.set(survivor.id, credited(survivor, fact));
    }
  }
  return [...held.values()];
}

// It has no version while it is not stored, so its id stands in for one.
function made(
  { id, text, block, category }: Extract<Change, { madeFrom: string[] }>,
  sources: HeldFact[],
): HeldFact {
  return {
    id,
    versionId: id,
    text,
    block,
    category,
    mentions: Math.max(...sources.map(({ mentions }) => mentions)),
    echoes: sources.reduce((sum, { echoes }) => sum + echoes, 0),
    lastStatedAt: lastStatement(sources),
  };
}

function credited(survivor: HeldFact, duplicate: HeldFact): HeldFact {
  return {
    ...survivor,
    echoes: survivor.echoes + duplicate.mentions + duplicate.echoes,
    lastStatedAt: lastStatement([survivor, duplicate]),
  };
}

function lastStatement(facts: HeldFact[]): string {
  return new Date(Math.max(...facts.map((fact) => Date.parse(fact.lastStatedAt)))).toISOString();
}
