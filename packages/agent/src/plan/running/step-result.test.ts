import { expect, it } from 'vitest';
import { reportOfResults } from '../answering/reports.ts';
import { describeResults, type StepResult } from './step-result.ts';

const FINDING = 'The billing service runs version 4.2.';

function result(id: string, more: Partial<StepResult> = {}, goal = id): StepResult {
  return {
    step: { id, kind: 'action', goal, successCriteria: 'Done.', dependsOn: [] },
    status: 'stopped',
    text: '',
    evidence: [{ name: 'look', arguments: '{}', status: 'done', text: FINDING }],
    ...more,
  };
}

it('keeps what a stopped step fetched, although it had begun to write', () => {
  const stopped = [result('a', { text: 'I found' })];
  expect(describeResults(stopped, 1000)).toMatch(/version 4\.2.*I found/s);
  expect(reportOfResults(stopped)).toContain(`    ${FINDING}\n\nI found`);
});

it('gives a result that several steps fetched once', () => {
  const written = result('a', { status: 'passed', text: 'Fine.' });
  const shown = describeResults([written, result('b'), result('c')], 1000);
  expect(shown.match(/version 4\.2|As in step \w/g)).toEqual(['version 4.2', 'As in step b']);
});

it('lets no long goal crowd out the outputs', () => {
  expect(describeResults([result('a', {}, 'Look. '.repeat(1000))], 1000).length).toBeLessThan(1000);
});
