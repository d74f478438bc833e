import type {
  Consolidation,
  ConsolidationSettings,
  MemorySnapshot,
  PassName,
  Proposal,
} from '@capstan/client';
import { counted } from '../dashboard/describe-figures.ts';

export const PASSES: Record<PassName, { title: string; purpose: string }> = {
  dedupe: { title: 'Dedupe', purpose: 'Drops repeats, and what a newer fact contradicts' },
  merge: { title: 'Merge', purpose: 'Joins facts that belong together' },
  promote: { title: 'Promote', purpose: 'Files lasting facts and events' },
  forget: { title: 'Forget', purpose: 'Lets go of what is stale or over capacity' },
};

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function describeMoment(time: string): string {
  return MOMENT.format(new Date(time));
}

export function describeKind({ dryRun, trigger }: Consolidation): string {
  if (dryRun) return 'Dry run';
  return trigger === 'nightly' ? 'Nightly consolidation' : 'Consolidation';
}

export function describeOutcome({ passes, dryRun, status }: Consolidation): string {
  const [first, last] = [passes[0], passes.at(-1)];
  if (!first || !last) return status === 'running' ? 'In its first pass' : 'No pass made';
  const accepted = passes.reduce((sum, pass) => sum + pass.accepted, 0);
  const refused = passes.reduce((sum, pass) => sum + pass.refused, 0);
  const changes = accepted === 0 ? 'No change' : counted(accepted, 'change');
  const facts = describeFacts(first.factsBefore, last.factsAfter);
  const made = dryRun ? `${changes} would be made` : changes;
  return [made, refused > 0 && `${refused} refused`, facts].filter(Boolean).join(' · ');
}

export function describeFacts(before: number, after: number): string {
  return `${before === after ? '' : `${before} → `}${counted(after, 'fact')}`;
}

export function describeCause({ cause, pass }: MemorySnapshot): string {
  switch (cause) {
    case 'before_pass':
      return `Before ${pass}`;
    case 'after_pass':
      return `After ${pass}`;
    case 'before_restore':
      return 'Before a restore';
    case 'after_restore':
      return 'After a restore';
    case 'now':
      return 'Now';
  }
}

export function describeSnapshot(snapshot: MemorySnapshot): string {
  const cause = describeCause(snapshot);
  return snapshot.cause === 'now' ? cause : `${cause}, ${describeMoment(snapshot.createdAt)}`;
}

export function describeProposal({ kind, block }: Proposal): string {
  switch (kind) {
    case 'duplicate':
      return 'Drop a duplicate';
    case 'supersede':
      return 'Supersede an older fact';
    case 'merge':
      return 'Merge';
    case 'promote':
      return block ? `Move to ${block}` : 'Move';
    case 'forget':
      return 'Forget';
  }
}

export function describeSettings(settings: ConsolidationSettings): string {
  const { nightly, time, timeZone, staleAfterDays, capacity } = settings;
  return [
    nightly ? `It runs each night at ${time} (${timeZone}).` : 'It runs only when you start it.',
    `A fact is forgotten once you have not said it for ${staleAfterDays} ${staleAfterDays === 1 ? 'day' : 'days'},`,
    `or when there are more than ${capacity}, the least salient first.`,
    'Your identity, preferences and commitments never are.',
  ].join(' ');
}
