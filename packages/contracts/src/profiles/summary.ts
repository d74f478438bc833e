import type { ReasoningLevel } from './profile-config.ts';

/** A profile that people may pick. */
export interface ProfileSummary {
  name: string;
  description: string;
  version: number;
  default: boolean;
  /** `PROVIDER/MODEL`. */
  model: string;
  reasoningLevels: ReasoningLevel[];
  /** The level of a turn that chooses none. Null leaves it to the model. */
  reasoning: ReasoningLevel | null;
  maxUsd: number | null;
}
