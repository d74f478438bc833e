import { PROGRAM_VERSION, type ToolListing } from '@capstan/contracts';
import type { Ending, Journal, OpenTurn } from '@capstan/journal';
import { conclude } from './conclude.ts';
import { runToolLoop } from './loop/tool-loop.ts';
import { openingPrompt } from './opening-prompt.ts';

const NO_TOOLS: ToolListing = { tools: [], problems: [] };

const OTHER_PROGRAM: Ending = {
  status: 'partial',
  reason: {
    code: 'program_changed',
    text: 'Another version of Capstan began this turn, and this one cannot continue it.',
  },
};

/** The program of a turn. Given the same journal, it makes the same calls under the same keys. */
export async function runTurn(turn: OpenTurn): Promise<Ending> {
  const { command, journal } = turn;
  if (command.program !== PROGRAM_VERSION) return OTHER_PROGRAM;
  const { agent, profile } = command;
  if (profile.models[profile.stages.direct.model]?.kind === 'tour') {
    journal.notice('scripted', {
      code: 'scripted',
      text: 'A script wrote this answer, not a model.',
    });
  }

  const listing = agent.tools.length > 0 ? await listTools(journal) : NO_TOOLS;
  const outcome = await runToolLoop({
    journal,
    prompt: openingPrompt(turn, listing),
    maxActions: agent.maxActions,
  });

  const { ending, report } = conclude(outcome, agent.maxActions);
  if (report) journal.say('report', report);
  return ending;
}

async function listTools(journal: Journal): Promise<ToolListing> {
  const listing = await journal.listTools();
  for (const [index, text] of listing.problems.entries()) {
    journal.notice(`tools/${index + 1}`, { code: 'tools_set_aside', text });
  }
  return listing;
}
