import { Option, type Command } from 'commander';
import type * as Agents from './agents.ts';

const load = (): Promise<typeof Agents> => import('./agents.ts');

export function addAgentCommands(program: Command): void {
  const agents = program.command('agents').description('list, make and share agents');

  agents
    .command('list', { isDefault: true })
    .description('list the agents that you can talk to')
    .option('--all', "list everyone's personal agents instead (administrators)")
    .option('--json', 'print JSON')
    .action(async (flags: { all?: boolean; json?: boolean }) => (await load()).list(flags));

  withDefinition(agents.command('create'))
    .description('make an agent of your own, and print its id')
    .argument('<name>')
    .action(async (name: string, flags: Agents.DefinitionFlags) =>
      (await load()).create(name, flags),
    );

  withDefinition(agents.command('edit'))
    .description('change what you name of a personal agent')
    .argument('<agent>', 'its name or id')
    .option('--name <name>', 'a new name')
    .option('--no-tools', 'take all its tools away')
    .action(async (agent: string, flags: Agents.DefinitionFlags) =>
      (await load()).edit(agent, flags),
    );

  agents
    .command('show')
    .description('print a personal agent as JSON')
    .argument('<agent>', 'its name or id')
    .action(async (agent: string) => (await load()).show(agent));

  agents
    .command('remove')
    .description('remove a personal agent; its chats can still be read')
    .argument('<agent>', 'its name or id')
    .action(async (agent: string) => (await load()).remove(agent));

  addAdministration(agents);
}

function addAdministration(agents: Command): void {
  agents
    .command('share')
    .description('open a personal agent to others (administrators)')
    .argument('<agent>', 'its name or id')
    .option('--teams <teams...>', 'only to these teams')
    .action(async (agent: string, { teams }: { teams?: string[] }) =>
      (await load()).share(agent, teams),
    );

  agents
    .command('unshare')
    .description('make a personal agent private again (administrators)')
    .argument('<agent>', 'its name or id')
    .action(async (agent: string) => (await load()).unshare(agent));

  for (const [verb, description] of [
    ['grant', 'let one agent hand work to another (administrators)'],
    ['revoke', 'take that grant back (administrators)'],
  ] as const) {
    agents
      .command(verb)
      .description(description)
      .argument('<agent>', 'the name or id of the agent that asks')
      .argument('<addressee>', 'that of the agent that is asked')
      .action(async (agent: string, addressee: string) =>
        (await load()).setGrant(verb, agent, addressee),
      );
  }
}

function withDefinition(command: Command): Command {
  return command
    .option('--role <text>', 'one line on what it is for')
    .option('--instructions <text>', 'its system prompt, or - for standard input')
    .option('--profile <name>', 'its model profile')
    .addOption(new Option('--mode <mode>', 'how it works').choices(['direct', 'plan', 'auto']))
    .option('--tools <grants...>', 'its tools, such as "math__*"')
    .option('--max-usd <dollars>', 'what a turn may cost')
    .option('--max-tokens <count>', 'the tokens that a turn may use')
    .option('--max-seconds <seconds>', 'the time that a turn may take');
}
