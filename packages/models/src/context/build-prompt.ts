import {
  ASK_PERSON,
  type History,
  type Prompt,
  type ToolListing,
  type TurnCommand,
} from '@capstan/contracts';
import { NO_FILES, withFiles, withResultReader } from './files/show-files.ts';
import { setAsideNote } from './set-aside-prompt.ts';

type Asked = Pick<TurnCommand, 'agent' | 'message' | 'briefing' | 'interactive' | 'answerSchema'>;
type Listing = Pick<ToolListing, 'tools' | 'setAside'>;

/**
 * Providers cache a request by its start. So the instructions and the tools come in the same words
 * and order in every turn, and what holds for this turn alone comes last.
 */
export function buildPrompt(
  asked: Asked,
  history: History,
  listing: Listing,
  files = NO_FILES,
): Prompt {
  const granted = listing.tools
    .map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))
    .toSorted((left, right) => (left.name < right.name ? -1 : 1));
  const tools = asked.interactive ? [...granted, ASK_PERSON] : granted;
  const text = asked.briefing ? `${asked.briefing}\n\n${asked.message}` : asked.message;
  const request = withFiles({ text }, files);
  return {
    system: asked.agent.instructions,
    history,
    messages: [{ ...request, text: request.text + setAsideNote(listing.setAside) }],
    tools: files.hasReceipts ? withResultReader(tools) : tools,
    answerSchema: asked.answerSchema,
  };
}
