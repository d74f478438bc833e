import {
  excerpt,
  type History,
  type ToolDefinition,
  type ToolListing,
  type TurnCommand,
} from '@capstan/contracts';
import { buildPrompt } from '@capstan/models';
import { conversationOf } from './conversation.ts';

export const MAX_REQUEST_CHARACTERS = 32_000;

/** What every stage of a planned turn knows. */
export interface Setting {
  /** The agent's. Each stage puts them in its system prompt. */
  instructions: string;
  /** A bounded excerpt of the earlier turns, fenced as data. Empty for a first turn. */
  conversation: string;
  /** The person's whole message, with a note of any servers that were set aside. */
  request: string;
  /** The granted tools, sorted by name. */
  tools: ToolDefinition[];
}

export function settingOf(command: TurnCommand, history: History, listing: ToolListing): Setting {
  const direct = buildPrompt({ ...command, interactive: false }, history, listing);
  return {
    instructions: direct.system,
    conversation: conversationOf(history),
    request: direct.messages.map(({ text }) => text).join('\n\n'),
    tools: direct.tools,
  };
}

/** The conversation and the request, as a block for a message of the user. */
export function describeSetting({ conversation, request }: Setting): string {
  const asked = `The person's request:\n<request>\n${excerpt(request, MAX_REQUEST_CHARACTERS)}\n</request>`;
  return conversation ? `${conversation}\n\n${asked}` : asked;
}
