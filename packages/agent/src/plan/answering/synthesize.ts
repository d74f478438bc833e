import type { TurnCommand } from '@capstan/contracts';
import type { ModelCall, OpenTurn } from '@capstan/journal';
import { hasText, respond, withdraw, type Response } from '../../answer/respond.ts';
import { structure, type Answer } from '../../answer/structure.ts';
import type { Setting } from '../planning/setting.ts';
import { outputOf } from '../running/step-result.ts';
import { synthesizerRequest, synthesizerSystem, type Findings } from './prompts.ts';

// The steps' outputs get a character for each token of the window, which leaves most of it free.
const ROOM = { most: 200_000, unknownWindow: 60_000, least: 1000 };
const SHRINKING = 3;

/** Has the answer written. If the outputs are more than the window or the budget takes, they are cut further. */
export async function synthesize(
  { command, journal }: OpenTurn,
  setting: Setting,
  findings: Findings,
): Promise<Answer> {
  const whole = findings.results.reduce((sum, result) => sum + outputOf(result).length, 0);
  let room = Math.min(roomOf(command), whole);
  for (let count = 1, mayBeEmpty = true; ; count++) {
    const key = `answer/${count}`;
    const call = callOf(command, setting, findings, room);
    const response = await respond(journal, key, call);
    if (hasText(response)) return structure(journal, call, response);

    withdraw(journal, response);
    if (isTooMuch(response) && room > ROOM.least) room = Math.ceil(room / SHRINKING);
    // An answer that was empty for thinking has had its second try, under another key.
    else if (mayBeEmpty && 'reply' in response.last && response.key === key) mayBeEmpty = false;
    else return { response };
  }
}

function callOf(
  { answerSchema }: TurnCommand,
  setting: Setting,
  findings: Findings,
  room: number,
): ModelCall {
  const isShort = findings.results.some(({ shortfall }) => shortfall && shortfall.unit !== 'calls');
  return {
    stage: 'synthesizer',
    purpose: 'answer',
    thinking: isShort ? 'none' : undefined,
    prompt: {
      system: synthesizerSystem(setting.instructions, { asJson: answerSchema !== undefined }),
      history: { turns: [] },
      messages: [{ role: 'user', text: synthesizerRequest(setting, findings, room) }],
      tools: [],
      answerSchema,
    },
  };
}

function roomOf({ profile }: TurnCommand): number {
  const window = profile.models[profile.stages.synthesizer.model]?.contextWindow;
  return Math.min(window ?? ROOM.unknownWindow, ROOM.most);
}

function isTooMuch({ last }: Response): boolean {
  return 'tooLarge' in last || 'shortfall' in last;
}
