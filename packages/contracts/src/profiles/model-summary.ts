import type { ResolvedModel } from '../journal/model.ts';

/** A model that its provider's entry lists, or that a profile names. */
export interface ModelSummary {
  provider: string;
  id: string;
  /** What holds where the provider's entry gives no figure. */
  bundled: Pick<ResolvedModel, 'contextWindow' | 'maxOutputTokens' | 'usdPerMillion'>;
  /** The names of those that use it. */
  profiles: string[];
  /** Why it cannot be called, if so. */
  problem: string | null;
}
