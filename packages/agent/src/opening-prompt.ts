import { ASK_PERSON, type Prompt, type ToolListing } from '@capstan/contracts';
import type { OpenTurn } from '@capstan/journal';
import { historyMessages } from './history/history.ts';
import { systemPrompt } from './system-prompt.ts';

/** What the first call of a turn shows its model. Later calls only add messages. */
export function openingPrompt({ command, history }: OpenTurn, listing: ToolListing): Prompt {
  const granted = listing.tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  return {
    system: systemPrompt(command.agent.instructions, listing.setAside),
    history: { turns: [{ messages: historyMessages(history) }] },
    messages: [{ role: 'user', text: command.message }],
    tools: command.interactive ? [...granted, ASK_PERSON] : granted,
    answerSchema: command.answerSchema,
  };
}
