import { MEMORY_KEY, type Recalled, type TurnCommand } from '@capstan/contracts';
import { chooseFacts, withRecalled } from '@capstan/memory';
import { chooseModel, tokensIn } from '@capstan/models';
import { throughOutages, type AdmittedTurn, type Store } from '@capstan/store';
import type { Records } from '../calls/records.ts';

type Turn = AdmittedTurn<TurnCommand>;

interface Recall {
  facts: Recalled[];
}

/** The turn's command, with what its agent recalls among the instructions. */
export async function recall(store: Store, records: Records, turn: Turn): Promise<TurnCommand> {
  const { command, user } = turn;
  if (!command.memory) return command;
  const recalled = await records.read(MEMORY_KEY, 'memory', async (): Promise<Recall> => {
    const { enabled, facts } = await store.facts.read(user.id);
    if (!enabled) return { facts: [] };
    const chosen = chooseFacts(facts, {
      message: command.message,
      window: chooseModel(command, { stage: 'direct' }).model.contextWindow,
      countTokens: (text) => tokensIn(text).likely,
    });
    return { facts: chosen.map(({ versionId, statedOn }) => ({ versionId, statedOn })) };
  });
  return withFacts(store, turn, recalled);
}

/** The same for a step, which gets what its turn recalled. */
export async function recallAgain(
  store: Store,
  records: Records,
  turn: Turn,
): Promise<TurnCommand> {
  const recalled = turn.command.memory && ((await records.find(MEMORY_KEY)) as Recall | undefined);
  return recalled ? withFacts(store, turn, recalled) : turn.command;
}

/** A fact that has been erased since is left out, also in a replay. */
async function withFacts(
  store: Store,
  { command, user }: Turn,
  { facts }: Recall,
): Promise<TurnCommand> {
  if (facts.length === 0) return command;
  const days = new Map(facts.map(({ versionId, statedOn }) => [versionId, statedOn]));
  const versions = await throughOutages(() => store.facts.versions(user.id, [...days.keys()]));
  const dated = versions.map((version) => ({
    ...version,
    statedOn: days.get(version.versionId) ?? '',
  }));
  const instructions = withRecalled(command.agent.instructions, dated);
  return { ...command, agent: { ...command.agent, instructions } };
}
