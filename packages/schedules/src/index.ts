export { ScheduleEditor, type Saved, type ScheduleRefusal } from './editor.ts';
export { cadenceProblem } from './times/cron.ts';
export { dueRun, outlookOf } from './times/due.ts';
export { nextTimes } from './times/times.ts';
