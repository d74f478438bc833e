import { PLAN, reduceEvents, STEP, turnText, type LogEvent } from '@capstan/contracts';
import { verifyLog } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { closing, content, opening, wholeMessage } from '../log/message-events.ts';
import { runStarted } from '../log/run-events.ts';
import { closingEvents } from './closing-events.ts';
import type { Ending } from './ending.ts';

const run = { threadId: 'thread', runId: 'run' };
const [thought, text] = [
  { kind: 'reasoning', id: 'r' } as const,
  { kind: 'text', id: 't' } as const,
];
const time = { seconds: 1, isFirstLeg: true };
const reason = { code: 'why', text: 'Because.' };

// A log can be cut between any two of these batches.
const BATCHES: LogEvent[][] = [
  [runStarted(run)],
  [...opening(thought), content(thought, 'Hm.')],
  [...opening(text), content(text, ' ')],
  [
    ...closing(thought),
    ...closing(text),
    { type: 'TOOL_CALL_START', toolCallId: 'c', toolCallName: 'look', parentMessageId: 't' },
    { type: 'TOOL_CALL_END', toolCallId: 'c' },
  ],
  wholeMessage('answer', 'Done.'),
];

it.each<Ending>([
  { status: 'cancelled' },
  { status: 'partial', reason },
  { status: 'failed', reason },
  { status: 'out_of_time' },
])('ends a log as $status wherever it was cut: valid, closed, and never mute', async (ending) => {
  for (let kept = 0; kept <= BATCHES.length; kept++) {
    const log = BATCHES.slice(0, kept).flat();
    const unanswered = new Map(
      kept > 3 ? [['c', { status: 'refused', text: 'No.' } as const]] : [],
    );
    log.push(
      ...closingEvents(reduceEvents(log), { run, ending, time, unanswered, interrupts: [] }),
    );
    await verifyLog(log);
    const transcript = reduceEvents(log);
    expect(JSON.stringify(transcript)).not.toMatch(/"open":true|running/);
    const explained =
      turnText(transcript).trim() || transcript.error || transcript.status === 'cancelled';
    expect(explained).toBeTruthy();
  }
});

it("ends a plan whose time is up with its steps' whole findings, and says which are missing", async () => {
  const finding = `${'Found. '.repeat(200)}So it is.`;
  const steps = ['a', 'b', 'c'].map((id) => ({
    id,
    kind: 'action' as const,
    goal: 'Look.',
    successCriteria: 'Done.',
    dependsOn: [],
  }));
  const tried = (name: string, words: string): LogEvent[] =>
    [{ type: 'SUBAGENT_STARTED', name } as const, ...wholeMessage(name, words)].map((event) => ({
      ...event,
      subagentRunId: name,
    }));
  const log: LogEvent[] = [
    runStarted(run),
    { type: 'CUSTOM', name: PLAN, value: { steps, remarks: [] } },
    ...tried('a', finding),
    { type: 'CUSTOM', name: STEP, value: { id: 'a', status: 'passed' } },
    ...tried('b', 'A guess.'),
    { type: 'CUSTOM', name: STEP, value: { id: 'b', verdict: { passed: false, reason: 'No.' } } },
  ];
  const closure = { run, time, unanswered: new Map(), interrupts: [] };
  log.push(...closingEvents(reduceEvents(log), { ...closure, ending: { status: 'out_of_time' } }));
  await verifyLog(log);
  const said = turnText(reduceEvents(log));
  expect(said).toContain(finding);
  expect(said).toMatch(/not accepted\)\s+A guess.*did not finish:\s+- \[b\].*- \[c\]/s);
});

it.each<[Ending, number, string]>([
  [{ status: 'failed', reason }, 0, 'Seven.'],
  [{ status: 'out_of_time' }, 0, 'Seven.'],
  [{ status: 'partial', reason, closingWords: 'No money.' }, 1, 'Seven.\n\nNo money.'],
  [{ status: 'failed', reason }, BATCHES.length, ' Done.\n\nSeven.'],
  [{ status: 'partial', reason }, BATCHES.length, ' Done.'],
])(
  'says the stand-in only for want of an answer: %j after %i batches',
  async (ending, kept, expected) => {
    const log = BATCHES.slice(0, kept).flat();
    const unanswered = new Map(
      kept > 3 ? [['c', { status: 'refused', text: 'No.' } as const]] : [],
    );
    const closure = { run, ending, time, unanswered, interrupts: [], standIn: 'Seven.' };
    const whole = [...log, ...closingEvents(reduceEvents(log), closure)];
    await verifyLog(whole);
    expect(turnText(reduceEvents(whole))).toBe(expected);
  },
);
