import { InvalidArgumentError, Option, type Command } from 'commander';
import type * as Runs from './runs.ts';
import type * as Schedules from './schedules.ts';

const schedules = (): Promise<typeof Schedules> => import('./schedules.ts');
const runs = (): Promise<typeof Runs> => import('./runs.ts');

const MOST_LISTED = 100;

export function addScheduleCommands(program: Command): void {
  const group = program
    .command('schedules')
    .description('list, make, change and run the prompts that agents run for you on a schedule');
  addDefinitionCommands(group);
  addRunCommands(group);
  for (const command of group.commands) command.option('--json', 'print JSON');
}

function addDefinitionCommands(group: Command): void {
  group
    .command('list', { isDefault: true })
    .description('list your schedules')
    .option('--all', "list everyone's, with the permission schedules.read")
    .action(async (options: Schedules.ListOptions) => (await schedules()).list(options));

  onSchedule(group, 'show', 'show a schedule').action(
    async (schedule: string, options: Schedules.Output) =>
      (await schedules()).show(schedule, options),
  );

  withDefinition(group.command('create').description('schedule a prompt'))
    .option('--from-thread <id>', "start from a finished chat's name, agent, profile and prompt")
    .option('--paused', 'start no run until it is resumed')
    .action(async (words: string[], options: Schedules.CreateOptions) =>
      (await schedules()).create(words, options),
    );

  withDefinition(onSchedule(group, 'edit', 'change what is given, and keep the rest'))
    .option('--no-profile', "go back to the agent's profile")
    .action(async (schedule: string, words: string[], options: Schedules.EditOptions) =>
      (await schedules()).edit(schedule, words, options),
    );

  for (const [name, description, enabled] of [
    ['pause', 'start no run until it is resumed', false],
    ['resume', 'go on from the next time that it is due', true],
  ] as const) {
    onSchedule(group, name, description).action(
      async (schedule: string, options: Schedules.Output) =>
        (await schedules()).setEnabled(schedule, enabled, options),
    );
  }

  onSchedule(group, 'delete', 'delete a schedule with the records of its runs').action(
    async (schedule: string, options: Schedules.Output) =>
      (await schedules()).remove(schedule, options),
  );

  withTiming(group.command('preview').description('show when a cadence would fire'))
    .option('--count <n>', 'how many times to show', parseCount, 5)
    .option('--after <instant>', 'such as 2027-03-27T00:00:00Z (default: now)', parseInstant)
    .action(async (options: Schedules.PreviewOptions) => (await schedules()).preview(options));
}

function addRunCommands(group: Command): void {
  onSchedule(group, 'run', 'start a run now')
    .option('--wait', 'stay until it ends, and print its answer')
    .option('--key <key>', 'an idempotency key: the same one gives the same run', parseKey)
    .action(async (schedule: string, options: Runs.RunOptions) =>
      (await runs()).runNow(schedule, options),
    );

  onSchedule(group, 'stop', 'stop the run that is going').action(
    async (schedule: string, options: Schedules.Output) => (await runs()).stop(schedule, options),
  );

  onSchedule(group, 'runs', 'list its runs, newest first')
    .option('--count <n>', 'how many to list', parseCount, 20)
    .action(async (schedule: string, options: Runs.ListOptions) =>
      (await runs()).list(schedule, options),
    );

  onSchedule(group, 'result', "print a run's answer")
    .argument('[run]', 'its id (default: the latest that was not skipped)')
    .action(async (schedule: string, runId: string | undefined, options: Schedules.Output) =>
      (await runs()).result(schedule, runId, options),
    );
}

function onSchedule(group: Command, name: string, description: string): Command {
  return group
    .command(name)
    .description(description)
    .argument('<schedule>', 'its id, or the name of one of yours');
}

function withTiming(command: Command): Command {
  return command
    .option('--every <interval>', 'run at an interval, such as 15m, 2h or 1d')
    .option('--daily', 'run every day')
    .option('--weekly <days>', 'run on these days, such as mon,thu or mon-fri')
    .option('--monthly <day>', 'run on this day of the month: 1 to 31, or last')
    .option('--cron <expression>', 'run by a cron expression of five fields')
    .option('--at <time>', 'the time of a daily, weekly or monthly run (default: 09:00)')
    .option('--time-zone <zone>', "such as Europe/Berlin (default: this machine's)");
}

function withDefinition(command: Command): Command {
  const onApproval = new Option(
    '--on-approval <fate>',
    'whether a call that needs approval is refused, or waits in your inbox',
  );
  return withTiming(command)
    .argument('[prompt...]', 'what the agent is asked on each run, or - for standard input')
    .option('--name <name>', "the schedule's name (default: the prompt's beginning)")
    .option('--agent <name>', 'the name or id of the agent (default: Assistant)')
    .option('--profile <name>', "the model profile (default: the agent's)")
    .option('--max-usd <dollars>', "lower what a run may cost, or none for the agent's limit")
    .option('--max-tokens <count>', 'the same for its tokens')
    .option('--max-seconds <seconds>', 'the same for its time')
    .addOption(onApproval.choices(['refuse', 'wait']))
    .option('--skip-approvals <tools>', 'the tools that run without approval: a,b or all or none');
}

function parseCount(value: string): number {
  const count = Number(value);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_LISTED) return count;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_LISTED}.`);
}

function parseInstant(value: string): string {
  if (/^\d{4}-\d\d-\d\d/.test(value) && Date.parse(value)) return new Date(value).toISOString();
  throw new InvalidArgumentError('It must be a date or a time, such as 2027-03-27T00:00:00Z.');
}

// It travels in a header.
function parseKey(value: string): string {
  if (/^[ -~]+$/.test(value)) return value;
  throw new InvalidArgumentError('It must be printable ASCII.');
}
