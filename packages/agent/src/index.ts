export { runTurn } from './run-turn.ts';
export { runTry } from './plan/step/run-try.ts';
