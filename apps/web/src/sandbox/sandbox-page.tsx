'use client';

import type { ProbeCheck, SandboxStatus, SandboxTrial } from '@capstan/client';
import { Check, CircleX, RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { browserClient } from '../api/client.ts';
import { describeDuration } from '../cost/figures.ts';
import { Loaded } from '../data/loaded.tsx';
import { useAction } from '../data/use-action.ts';
import { useResource } from '../data/use-resource.ts';
import { describeSize } from '../files/describe-file.ts';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { Callout, Failure } from '../ui/callout.tsx';
import { LabelledLines } from '../ui/labelled-lines.tsx';
import { PageBody, Section } from '../ui/page.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { TIERS } from './describe-run.ts';

// A probe starts several programs, one after another.
const PROBE_TIMEOUT_MS = 120_000;

const CHECK_COLUMNS: Column<ProbeCheck>[] = [
  {
    title: 'Check',
    cell: ({ name }) => <span className="font-medium">{name}</span>,
    className: '@2xl:w-2/5',
  },
  { title: 'Result', cell: ({ passed }) => <Verdict passed={passed} />, className: '@2xl:w-28' },
  { title: 'What happened', cell: ({ detail }) => detail, className: 'text-small text-ink-soft' },
];

export function SandboxPage(): ReactNode {
  const mayProbe = useWorkspace().may('config.manage');
  const status = useResource((client) => client.sandbox.status());
  const [trial, setTrial] = useState<SandboxTrial>();
  const probe = useAction(async () => {
    setTrial(undefined);
    setTrial(await browserClient({ timeoutMs: PROBE_TIMEOUT_MS }).sandbox.probe());
    await status.refresh();
  });
  const button = mayProbe && (
    <Button disabled={probe.pending} onClick={() => probe.run()}>
      {probe.pending ? <Spinner /> : <RotateCw size={15} />}
      Run the probe again
    </Button>
  );
  return (
    <PageBody
      description="Where agents' code runs. A tier of isolation counts only if a probe shows that code runs in it, and cannot get out."
      actions={button}
    >
      <Failure error={probe.error} />
      <Loaded resource={status} what="the sandbox's state">
        {(known) => (
          <>
            <Isolation report={trial ?? known} />
            <Checks title="Probe" checks={(trial ?? known).checks} />
            <Checks
              title="Refusals"
              description="Harmless attempts, each of which must be refused."
              checks={trial?.refusals ?? []}
            />
            <Rules {...known} />
          </>
        )}
      </Loaded>
    </PageBody>
  );
}

function Isolation({ report }: { report: Pick<SandboxStatus, 'tier' | 'reason'> }): ReactNode {
  const { tier, reason } = report;
  if (!tier) {
    return (
      <Callout tone="danger" title="The sandbox's tools are off">
        {reason}
      </Callout>
    );
  }
  return (
    <Callout tone={tier === 'weak' ? 'warning' : 'accent'} title={`Tier: ${TIERS[tier].name}`}>
      {[TIERS[tier].meaning, reason].filter(Boolean).join('\n')}
    </Callout>
  );
}

function Checks(props: { title: string; description?: string; checks: ProbeCheck[] }): ReactNode {
  const { title, description, checks } = props;
  if (checks.length === 0) return null;
  return (
    <Section title={title} description={description}>
      <Table label={title} rows={checks} rowKey={({ name }) => name} columns={CHECK_COLUMNS} />
    </Section>
  );
}

function Verdict({ passed }: { passed: boolean }): ReactNode {
  return (
    <span className={`inline-flex items-center gap-1.5 ${passed ? 'text-accent' : 'text-danger'}`}>
      {passed ? <Check size={15} /> : <CircleX size={15} />}
      {passed ? 'Passed' : 'Failed'}
    </span>
  );
}

function Rules({ hosts, limits }: SandboxStatus): ReactNode {
  const network = hosts.length > 0 ? `Only with a person's approval: ${hosts.join(', ')}` : 'None';
  return (
    <Section title="Limits of a run" description="The operator sets them in the environment.">
      <LabelledLines
        lines={[
          ['Network', network],
          ['Time', describeDuration(limits.seconds)],
          ['Processor time', describeDuration(limits.cpuSeconds)],
          ['Memory', describeSize(limits.memoryBytes)],
          ['Processes and threads', String(limits.processes)],
          ['Size of a file', describeSize(limits.fileBytes)],
          ['Output', describeSize(limits.outputBytes)],
          ["A chat's files together", describeSize(limits.diskBytes)],
        ]}
      />
    </Section>
  );
}
