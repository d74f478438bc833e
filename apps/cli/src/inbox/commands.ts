import type { Command } from 'commander';
import type * as Inbox from './inbox.ts';

const load = (): Promise<typeof Inbox> => import('./inbox.ts');

export function addInboxCommands(program: Command): void {
  const inbox = program
    .command('inbox')
    .description('list what waits for your answer, and the unread results of your schedules')
    .option('--json', 'print JSON')
    .action(async () => (await load()).list(inbox.opts()));

  inbox
    .command('approve')
    .description(
      "approve a call, reverse its denial, grant more budget, or say that a link's task is done",
    )
    .argument('<id>')
    .option('--allow-in-thread', "don't ask about this tool again in its thread")
    .action(async (id: string, { allowInThread }: { allowInThread?: boolean }) =>
      (await load()).decide(id, { decision: 'approve', allowInThread }, inbox.opts()),
    );

  inbox
    .command('deny')
    .description('deny a call, refuse more budget, or decline a question or a request for input')
    .argument('<id>')
    .action(async (id: string) => (await load()).decide(id, { decision: 'deny' }, inbox.opts()));

  inbox
    .command('answer')
    .description('answer a question, or fill in a form')
    .argument('<id>')
    .argument('[words...]', 'the answer to a question, or NAME=VALUE for each field of a form')
    .action(async (id: string, words: string[]) => (await load()).answer(id, words, inbox.opts()));

  inbox
    .command('read')
    .description("mark your schedules' results as read")
    .argument('[id]', 'only this note')
    .action(async (id: string | undefined) => (await load()).markRead(id));
}
