import type { Leg } from '../journal/leg-bounds.ts';
import { tryScope, type StepTry, type TryEnd } from '../plan/step-try.ts';
import type { Envelope } from './envelope.ts';

export const TURNS_QUEUE = 'capstan-turns';

export function legWorkflowId({ turnId, number }: Leg): string {
  return `turn/${turnId}/leg/${number}`;
}

export interface LegActivities {
  /** Resolves once the leg has ended, whoever did the work. */
  attendLeg(leg: Envelope<Leg>): Promise<void>;
  /** Ends a leg that its attempts could not. */
  closeLeg(leg: Envelope<Leg>): Promise<void>;
}

/** A queue of its own, so that turns which wait for steps can never take those steps' slots. */
export const STEPS_QUEUE = 'capstan-steps';

export function tryWorkflowId(stepTry: StepTry): string {
  return `${legWorkflowId(stepTry.leg)}/${tryScope(stepTry)}`;
}

export interface StepActivities {
  /** Resolves once the try has come to rest, whoever did the work. */
  attendTry(stepTry: Envelope<StepTry>): Promise<TryEnd>;
}
