import type { TurnStatus } from '@capstan/client';

export const INTERRUPTED = 130;
export const EXIT_CODES: Record<TurnStatus, number> = {
  completed: 0,
  failed: 1,
  partial: 2,
  running: 2,
  paused: 3,
  cancelled: INTERRUPTED,
};
