import {
  excerpt,
  type RunOrder,
  type RunReport,
  type SandboxRefusal,
  type ToolCard,
} from '@capstan/contracts';
import { describeSize, listed } from './describe-files.ts';

const CARD_CHARACTERS = 8000;
const MAX_REFUSALS = 20;
const LAYERS: Record<SandboxRefusal['layer'], string> = {
  syntax: 'syntax check',
  audit: 'audit hook',
  kernel: 'kernel',
  network: 'network proxy',
};

/** What the model is told. The output is last, since it is what a long text loses. */
export function describeRun(
  report: RunReport,
  limits: RunOrder['limits'],
  remarks: string[],
): string {
  const { refusals, stdout, stderr, ending } = report;
  return [
    describeEnding(report, limits),
    refusals.length > 0 && `Refused:\n${listed(refusals.map(describeRefusal), MAX_REFUSALS)}`,
    ...remarks,
    stdout && `Output:\n${stdout.trimEnd()}`,
    stderr && `Error output:\n${stderr.trimEnd()}`,
    !stdout && !stderr && ending !== 'refused' && 'Nothing was printed.',
  ]
    .filter(Boolean)
    .join('\n');
}

export function runCard(report: RunReport, notes: string[]): ToolCard {
  return {
    ...report,
    kind: 'run',
    stdout: excerpt(report.stdout, CARD_CHARACTERS),
    stderr: excerpt(report.stderr, CARD_CHARACTERS),
    refusals: report.refusals.slice(0, MAX_REFUSALS),
    ...(notes.length > 0 && { notes: excerpt(notes.join('\n'), CARD_CHARACTERS) }),
  };
}

function describeEnding({ ending, exitCode }: RunReport, limits: RunOrder['limits']): string {
  switch (ending) {
    case 'exited':
      return exitCode === null ? 'The run was ended by a signal.' : `Exit code ${exitCode}.`;
    case 'refused':
      return 'The code was not run.';
    case 'stopped':
      return 'The run was stopped, and its changes to files were not kept.';
    case 'time':
      return `The run timed out: it was ended at its time limit of ${limits.seconds} s.`;
    case 'cpu':
      return `The run was ended at its CPU limit of ${limits.cpuSeconds} s.`;
    case 'memory':
      return `The run was ended at its memory limit of ${describeSize(limits.memoryBytes)}.`;
    case 'output':
      return `The run was ended at its output limit of ${describeSize(limits.outputBytes)}. Write long output to a file.`;
    case 'disk':
      return `The run was ended at the workspace's quota of ${describeSize(limits.diskBytes)}.`;
  }
}

function describeRefusal({ layer, operation, reason, line }: SandboxRefusal): string {
  return `${operation}${line ? ` on line ${line}` : ''}, by the ${LAYERS[layer]}: ${reason}`;
}
