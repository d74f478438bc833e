import type { Fact, HeldFact } from '@capstan/contracts';

export type StoredFact = Omit<HeldFact, 'echoes' | 'parts'> &
  Pick<Fact, 'status' | 'replacedBy' | 'madeFrom'>;

/**
 * The active facts, with what they have from their duplicates and parts. That is worked out and not
 * stored, so a restore takes it back. As a recursive query it took seconds for 2,000 facts.
 */
export function heldFacts(stored: StoredFact[]): HeldFact[] {
  const replaced = Map.groupBy(
    stored,
    ({ status, replacedBy }) => status !== 'active' && replacedBy,
  );
  const behind = ({ id }: StoredFact): StoredFact[] =>
    (replaced.get(id) ?? []).flatMap((fact) => [fact, ...behind(fact)]);

  function held(fact: StoredFact): HeldFact {
    const { status: _status, replacedBy: _replacedBy, madeFrom: _madeFrom, ...own } = fact;
    const family = behind(fact);
    return {
      ...own,
      echoes: family.reduce((sum, one) => sum + (one.status === 'duplicate' ? one.mentions : 0), 0),
      lastStatedAt: family.reduce(
        (last, { lastStatedAt }) => (lastStatedAt > last ? lastStatedAt : last),
        own.lastStatedAt,
      ),
      parts: family.filter((one) => one.status === 'merged' && one.madeFrom.length === 0).map(held),
    };
  }
  return stored.filter(({ status }) => status === 'active').map(held);
}
