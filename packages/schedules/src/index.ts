export { draftOf } from './draft.ts';
export { ScheduleEditor, type Saved } from './editor.ts';
export { ScheduleTools } from './propose/schedule-tools.ts';
export { Reconciler } from './temporal/reconciler.ts';
export { TemporalSchedules } from './temporal/temporal-schedules.ts';
export { cadenceProblem } from './times/cron.ts';
export { dueRun, outlookOf } from './times/due.ts';
export { nextTimes } from './times/times.ts';
