export {
  DAYS_IN_EVERY_MONTH,
  describeApprovals,
  describeCadence,
  describeDayOfMonth,
  describePause,
  describeRunTime,
  FAILURES_BEFORE_PAUSE,
  isRunOver,
  MINUTES_IN,
  RUN_STATUS_WORDS,
  runPath,
  schedulePath,
  splitInterval,
  WEEKDAY_NAMES,
  WEEKDAYS,
} from '@capstan/contracts';
export type { IntervalUnit, Weekday } from '@capstan/contracts';
