export { type Gate, gate } from './gate.ts';
export type { ReceivedRequest, Script, ScriptedReply } from './script.ts';
export { DONE_EVENT, deltaEvent, sseEvent } from './sse.ts';
export { type ScriptedModel, startModel } from './start-model.ts';
export type { Said } from './makers/said.ts';
export {
  eventStream,
  type Maker,
  makerEvents,
  type MakerRequest,
  makerSays,
  type MakerScript,
  startMaker,
} from './makers/start-maker.ts';
export { writeTinyGguf } from './tiny-gguf.ts';
