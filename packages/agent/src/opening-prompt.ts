import type { Prompt, ToolListing } from '@capstan/contracts';
import type { OpenTurn } from '@capstan/journal';
import { buildPrompt } from '@capstan/models';

/** What the first call of a turn shows its model. Later calls only add messages. */
export function openingPrompt({ command, history }: OpenTurn, listing: ToolListing): Prompt {
  return buildPrompt(command, history, listing);
}
