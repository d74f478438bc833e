import { excerpt, type ToolOutcome } from '@capstan/contracts';

const MAX_SHOWN_CHARACTERS = 40_000;

/** What the model and the log get of a tool's outcome. The journal keeps it whole. */
export function shownOutcome(outcome: ToolOutcome): ToolOutcome {
  return { ...outcome, text: excerpt(outcome.text, MAX_SHOWN_CHARACTERS) };
}
