import type { Proposal } from './consolidation.ts';
import type { Fact } from './fact.ts';

/** An active fact, as far as consolidation looks at it. Its last statement may be a duplicate's. */
export interface HeldFact extends Pick<
  Fact,
  'id' | 'versionId' | 'text' | 'block' | 'category' | 'mentions' | 'lastStatedAt'
> {
  /** How many times its duplicates were said. */
  echoes: number;
  /** The facts that were merged to make it, as they were first said. */
  parts?: HeldFact[];
}

/** A proposal as it is decided, before it is stored. */
export interface Decision extends Pick<Proposal, 'kind' | 'by' | 'refusal' | 'reason'> {
  facts: Pick<Fact, 'id' | 'versionId'>[];
  text?: string;
  block?: Proposal['block'];
  /** Of the fact that an accepted merge makes. */
  madeId?: string;
  category?: Fact['category'];
}
