import { EMPTY_TRANSCRIPT, type StepState, type ToolPart } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { turnResult } from './turn-result.ts';

it("remarks on a plan's changes, its unfinished steps, and a step's call of unknown outcome", () => {
  const call: ToolPart = {
    kind: 'tool',
    id: 'call',
    messageId: 'message',
    name: 'pay',
    arguments: '{}',
    status: 'unknown',
  };
  const fields = { kind: 'action' as const, goal: 'Pay.', successCriteria: '', dependsOn: [] };
  const steps: StepState[] = [
    { ...fields, id: 'a', status: 'passed', tries: [{ runId: 'a', open: false, parts: [call] }] },
    { ...fields, id: 'b', status: 'failed', reason: 'No receipt.', tries: [] },
  ];
  const plan = { steps, remarks: [{ code: 'cut' as const, text: 'It was cut.' }] };
  const ids = { threadId: 'thread', turnId: 'turn' };
  expect(turnResult([{ ...EMPTY_TRANSCRIPT, status: 'partial', plan }], ids).content).toEqual([
    {
      type: 'text',
      text: expect.stringMatching(/^It was cut.\nStep b failed: No receipt.\n.* pay is unknown/),
    },
  ]);
});
