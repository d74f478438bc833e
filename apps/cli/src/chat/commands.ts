import { Option, type Command } from 'commander';
import type { ChatOptions } from './chat.ts';

export function addChatCommands(program: Command): void {
  program
    .command('chat')
    .description('talk to an agent in the terminal')
    .argument('[message...]', 'send this one message (- for standard input) and leave')
    .option('--agent <name>', 'the agent of the new thread (default: Assistant)')
    .addOption(new Option('--thread <id>', 'continue this thread').conflicts('agent'))
    .option('--profile <name>', "the model profile of the new thread (default: the agent's)")
    .option('--reasoning <level>', "one of the profile's reasoning levels")
    .addOption(
      new Option('--mode <mode>', "choose in place of an auto agent's router").choices([
        'direct',
        'plan',
      ]),
    )
    .option('--max-usd <dollars>', 'lower what each message may cost')
    .option('--max-tokens <count>', 'lower the tokens that each message may use')
    .option('--max-seconds <seconds>', 'lower the time that each message may take')
    .option('--schema <file>', 'print a JSON value that meets this JSON Schema')
    .addOption(
      new Option('--stream', 'write text as it arrives, even into a pipe').conflicts('schema'),
    )
    .option('--skip-approvals', "run the first message's tools without approval")
    .option('--wait', 'without a terminal, wait for a paused turn to be answered elsewhere')
    .option('--detach', 'do not wait for the agents that a turn hands work to')
    .action(async (words: string[], options: ChatOptions) => {
      await (await import('./chat.ts')).chat(words, options);
    });

  program
    .command('profiles')
    .description('list the model profiles that you may pick, with their reasoning levels')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) =>
      (await import('./profiles.ts')).listProfiles(options),
    );

  program
    .command('allowances')
    .description('show what you have left under spend caps, and when each resets')
    .option('--agent <name>', 'only the caps that bind with this agent')
    .option('--json', 'print JSON')
    .action(async (options: { agent?: string; json?: boolean }) =>
      (await import('./allowances.ts')).listAllowances(options),
    );
}
