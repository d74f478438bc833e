export { runRemoteTurn } from './run-remote-turn.ts';
