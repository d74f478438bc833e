import type { ResolvedModel } from '../journal/model.ts';
import type { ReasoningLevel, Stage } from './profile-config.ts';

/** The version of the profile that stands in while a deployment has none. No thread keeps it. */
export const UNSTORED_VERSION = 0;

/** A profile as one turn has it, from its admission to its end. Nothing in it is left to look up. */
export interface ProfileSnapshot {
  name: string;
  version: number;
  /** Each model that is named below, by `PROVIDER/MODEL`. */
  models: Record<string, ResolvedModel>;
  stages: Record<Stage, { model: string; reasoning?: ReasoningLevel }>;
  economyModel?: string;
  temperature?: number;
  maxOutputTokens: number;
  maxUsd?: number;
}
