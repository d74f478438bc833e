import type { Command } from 'commander';
import type { PreviewOptions } from './preview.ts';

export function addPlanCommand(program: Command): void {
  program
    .command('plan')
    .description('show the plan that an agent would make for a request, and run none of it')
    .argument('<request...>', 'the request, or - for standard input')
    .option('--agent <name>', 'the agent that plans (default: Assistant)')
    .option('--profile <name>', "the model profile (default: the agent's)")
    .option('--json', 'print JSON')
    .action(async (words: string[], options: PreviewOptions) => {
      await (await import('./preview.ts')).preview(words, options);
    });
}
