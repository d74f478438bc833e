import type { Leg } from '../journal/leg-bounds.ts';
import type { StepTry, TryEnd } from '../plan/step-try.ts';
import type { Envelope } from './envelope.ts';

export const TURNS_QUEUE = 'capstan-turns';

export interface LegActivities {
  /** Resolves once the leg has ended, whoever did the work. */
  attendLeg(leg: Envelope<Leg>): Promise<void>;
  /** Ends a leg that its attempts could not. */
  closeLeg(leg: Envelope<Leg>): Promise<void>;
}

/** A queue of its own, so that turns which wait for steps can never take those steps' slots. */
export const STEPS_QUEUE = 'capstan-steps';

export interface StepActivities {
  /** Resolves once the try has come to rest, whoever did the work. */
  attendTry(stepTry: Envelope<StepTry>): Promise<TryEnd>;
}
