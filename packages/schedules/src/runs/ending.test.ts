import {
  EMPTY_TRANSCRIPT,
  NOT_SHOWN_AGAIN,
  type Transcript,
  type TurnStatus,
} from '@capstan/contracts';
import { expect, it } from 'vitest';
import { runEnding, type RunRecord } from './ending.ts';

function said(status: TurnStatus, text: string, notice?: string): Transcript {
  const parts: Transcript['parts'] = [{ kind: 'text', id: 'text', text, open: false }];
  if (notice) parts.push({ kind: 'notice', id: 'notice', code: 'limit', text: notice });
  return { ...EMPTY_TRANSCRIPT, status, parts };
}

function hop(name: string, state: RunRecord['hops'][number]['state']): RunRecord['hops'][number] {
  return { ask: { to: { id: name, name } }, state };
}

const ASKED = said('completed', 'Asked.');
const BROKEN = {
  ...said('failed', ''),
  error: { code: 'model_rejected', message: `No model.\n${NOT_SHOWN_AGAIN}` },
};

it.each([
  ['an answer', [said('completed', ' Fine. ')], [], ['completed', null, 'Fine.']],
  [
    'an answer cut short',
    [said('partial', 'Half', 'No time.')],
    [],
    ['partial', 'No time.', 'Half'],
  ],
  ['only a reason', [said('partial', 'No money.')], [], ['partial', 'No money.', 'No money.']],
  ['a failure', [BROKEN], [], ['failed', 'No model.', '']],
  ['a stop', [said('cancelled', 'So')], [], ['cancelled', 'It was stopped.', 'So']],
  ['a deleted record', [], [], ['cancelled', 'Its record was deleted.', '']],
  [
    'a follow-up',
    [ASKED, said('completed', 'They say yes.')],
    [hop('law', 'answered')],
    ['completed', null, 'They say yes.'],
  ],
  [
    'a lost hop',
    [ASKED, said('completed', 'One said yes.')],
    [hop('law', 'answered'), hop('tax', 'expired'), hop('tax', 'failed')],
    ['partial', 'No answer came back from tax.', 'One said yes.'],
  ],
  [
    'a follow-up that failed',
    [ASKED, BROKEN],
    [hop('law', 'answered')],
    ['failed', 'No model.', 'Asked.'],
  ],
  [
    'a first turn that failed after it had asked',
    [BROKEN, said('completed', 'They say yes.')],
    [hop('law', 'answered')],
    ['partial', 'No model.', 'They say yes.'],
  ],
  ['a stopped hop', [ASKED], [hop('law', 'stopped')], ['cancelled', 'It was stopped.', 'Asked.']],
] as [string, Transcript[], RunRecord['hops'], unknown[]][])(
  'sums up %s',
  (_name, transcripts, hops, expected) => {
    const { status, reason, excerpt } = runEnding({ transcripts, hops, refusedTools: [] });
    expect([status, reason, excerpt]).toEqual(expected);
  },
);

it('keeps only the beginning of a long answer', () => {
  const transcripts = [said('completed', 'x'.repeat(5000))];
  expect(runEnding({ transcripts, hops: [], refusedTools: [] }).excerpt).toMatch(/^x{599}…$/);
});
