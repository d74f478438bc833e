import { EMPTY_TRANSCRIPT, reduceEvent, type LogEvent } from '@capstan/client';
import type { StepChange } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { TurnView } from './turn-view.ts';

function say(messageId: string, ...deltas: string[]): LogEvent[] {
  return [
    { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' },
    ...deltas.map((delta) => ({ type: 'TEXT_MESSAGE_CONTENT' as const, messageId, delta })),
    { type: 'TEXT_MESSAGE_END', messageId },
  ];
}

function callTool(name: string, content: string): LogEvent[] {
  const toolCallId = 'call';
  return [
    { type: 'TOOL_CALL_START', toolCallId, toolCallName: name, parentMessageId: 'a' },
    { type: 'TOOL_CALL_ARGS', toolCallId, delta: '{"n":' },
    { type: 'TOOL_CALL_ARGS', toolCallId, delta: '1}' },
    { type: 'TOOL_CALL_RESULT', toolCallId, messageId: 'result', role: 'tool', content },
  ];
}

function render(events: LogEvent[], live: boolean, structured = false) {
  const shown = { answer: '', all: '' };
  const screen = {
    answer(text: string) {
      shown.answer += text;
      shown.all += text;
    },
    remark: (line: string) => void (shown.all += `[${line}]\n`),
  };
  const view = new TurnView(screen, { live, structured });
  let transcript = EMPTY_TRANSCRIPT;
  for (const event of events) view.update((transcript = reduceEvent(transcript, event)));
  view.finish(transcript);
  return shown;
}

const TAKEN_OVER: LogEvent[] = [
  ...say('a', 'Half an ans'),
  { type: 'CUSTOM', name: 'capstan.retract', value: { messageId: 'a' } },
  ...say('b', 'A whole ', 'answer.'),
];

it('shows text and tool calls in the order in which they happen', () => {
  const events = [
    ...say('a', 'Let me ', 'see.'),
    ...callTool('count', 'one\ntwo'),
    ...say('b', '2'),
  ];
  expect(render(events, true).all).toBe(
    'Let me see.\n[→ count {"n":1}]\n[← count done: one two]\n2\n',
  );
  expect(render(events, false).answer).toBe('Let me see.\n\n2\n');
});

it('says so when text that it has streamed is withdrawn', () => {
  expect(render(TAKEN_OVER, true).all).toBe(
    'Half an ans\n[The text above was withdrawn.]\nA whole answer.\n',
  );
});

it('never gives withdrawn text to a pipe', () => {
  expect(render(TAKEN_OVER, false).all).toBe('A whole answer.\n');
});

it.each([true, false])('leaves no seam where a cut answer was continued (live: %s)', (live) => {
  expect(render([...say('a', 'It is for'), ...say('b', 'ty-two.')], live).answer).toBe(
    'It is forty-two.\n',
  );
});

it('gives a pipe the value of a structured answer and nothing else', () => {
  const finished = {
    type: 'RUN_FINISHED',
    outcome: { type: 'success' },
    result: { status: 'completed', value: null },
  } as LogEvent;
  expect(render([...say('a', 'Let me see.'), finished], false, true).answer).toBe('null\n');

  const failed: LogEvent = { type: 'RUN_ERROR', code: 'malformed_answer', message: 'Not JSON.' };
  expect(render([...say('a', '{oops'), failed], false, true)).toEqual({
    answer: '',
    all: '[{oops]\n[The turn failed. Not JSON.]\n',
  });
});

it('lets no model, tool or provider control the terminal', () => {
  const events: LogEvent[] = [
    ...say('a', 'title\u001b', ']0;owned\u0007 \u009b2J\rover\b\u202e'),
    ...callTool('\u001b[2J', '\u001b]52;c;eA==\u0007'),
    { type: 'RUN_ERROR', code: 'provider', message: '\u001b[1AQuota exceeded' },
  ];
  const { all } = render(events, true);
  expect(all).toContain('Quota exceeded');
  expect(all.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

it("tells how each step stands and what it does, and keeps a step's words out of the answer", () => {
  const fields = { kind: 'action' as const, successCriteria: '', dependsOn: [] };
  const steps = [
    { ...fields, id: 'a', goal: 'Count\nthem.' },
    { ...fields, id: 'b.1f', goal: 'Look.', parent: 'b', item: 'Oslo' },
  ];
  const notice = (text: string): LogEvent => ({
    type: 'CUSTOM',
    name: 'capstan.notice',
    value: { code: 'any', text },
  });
  const change = (value: StepChange): LogEvent => ({ type: 'CUSTOM', name: 'capstan.step', value });
  const within = (name: string, subagentRunId: string, events: LogEvent[]): LogEvent[] => [
    { type: 'SUBAGENT_STARTED', name, subagentRunId },
    ...events.map((event) => ({ ...event, subagentRunId })),
  ];
  const events: LogEvent[] = [
    notice('Making a plan.'),
    {
      type: 'CUSTOM',
      name: 'capstan.plan',
      value: { steps, remarks: [{ code: 'cut', text: 'Cut.' }] },
    },
    ...within('a', 'a/1', [...callTool('count', 'two'), ...say('inner', 'Three.')]),
    ...within('b.1f', 'b/1', [notice('More budget is needed.')]),
    change({ id: 'a', verdict: { passed: false, reason: 'It was two.' } }),
    ...within('a', 'a/2', []),
    change({ id: 'a', status: 'passed', verdict: { passed: true, reason: 'Right.' } }),
    change({ id: 'b.1f', status: 'stopped', reason: 'No budget.' }),
    ...say('answer', 'Two.'),
  ];
  expect(render(events, true).all.split('\n')).toEqual([
    '[Making a plan.]',
    '[Step a is planned: Count them.]',
    '[Step b (Oslo) is planned.]',
    '[Cut.]',
    '[Step a is running.]',
    '[a: → count {"n":1}]',
    '[a: ← count done: two]',
    '[Step b (Oslo) is running.]',
    '[b (Oslo): More budget is needed.]',
    '[Step a was rejected: It was two.]',
    '[Step a is running, in try 2.]',
    '[Step a passed.]',
    '[Step b (Oslo) was stopped: No budget.]',
    'Two.',
    '',
  ]);
});
