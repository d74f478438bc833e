import type { Agent, Catalogue } from '@capstan/contracts';
import { contextWindowOf } from '@capstan/models';

const MOST_CHARACTERS = 12_000;
// At about four characters a token, this is an eighth of the window.
const CHARACTERS_PER_WINDOW_TOKEN = 0.5;

/**
 * How many characters of the previous answer a run is shown. A run that fails leaves that answer in
 * place, so one that crowded a small window would fail every later run.
 */
export function answerRoom(
  catalogue: Catalogue,
  agent: Agent | undefined,
  profile?: string,
): number {
  const window = contextWindowOf(catalogue, agent, { profile });
  return Math.min(MOST_CHARACTERS, Math.floor(window * CHARACTERS_PER_WINDOW_TOKEN));
}
