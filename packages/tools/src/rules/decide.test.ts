import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decide, objectionToResend } from './decide.ts';

function judge({
  hints = { readOnlyHint: true },
  name = 'ext__crm__find',
  text = '{}',
  requireConfirmation = false,
  alwaysConfirm = [],
  readOnly = [],
  ...access
} = {}) {
  const tool = {
    name: 'ext__crm__find',
    description: '',
    inputSchema: { type: 'object' },
    hints,
    upstream: { server: 'crm', name: 'find' },
  };
  return decide(
    { id: 'call', name, arguments: text },
    { tools: [tool], problems: [] },
    {
      grants: ['*'],
      permissions: ['chat', 'tools.change'],
      servers: [{ name: 'crm', requireConfirmation, alwaysConfirm, readOnly }],
      ...access,
    },
  );
}

describe('which tools run', () => {
  const CONTAINED = { destructiveHint: false, idempotentHint: true, openWorldHint: false };

  it.each([
    [{ hints: { readOnlyHint: true }, alwaysConfirm: ['find'] }, 'always'],
    [{ hints: {}, alwaysConfirm: ['ext__crm__f*'], readOnly: ['find'] }, 'always'],
    [{ hints: {}, alwaysConfirm: ['drop', 'ext__other__find'] }, 'none'],
    [{ hints: { readOnlyHint: true, openWorldHint: true }, requireConfirmation: true }, 'none'],
    [{ hints: { destructiveHint: true }, readOnly: ['f*'], requireConfirmation: true }, 'none'],
    [{ hints: { ...CONTAINED, readOnlyHint: false }, requireConfirmation: true }, 'none'],
    [{ hints: { ...CONTAINED, openWorldHint: undefined }, requireConfirmation: true }, 'waivable'],
    [{ hints: { ...CONTAINED, idempotentHint: undefined }, requireConfirmation: true }, 'waivable'],
    [{ hints: { destructiveHint: true } }, 'waivable'],
    [{ hints: { readOnlyHint: false } }, 'waivable'],
    [{ hints: { idempotentHint: false } }, 'waivable'],
    [{ hints: { openWorldHint: true } }, 'waivable'],
    [{ hints: {}, requireConfirmation: true }, 'waivable'],
    [{ hints: {} }, 'none'],
    [{ hints: { destructiveHint: false, openWorldHint: false } }, 'none'],
  ])('for %j, the confirmation is %s', (given, confirmation) => {
    expect(judge(given).policy.confirmation).toBe(confirmation);
  });

  const RETRY = { kind: 'action', isRetry: true };

  it.each([
    [undefined, 'refuse'],
    [{ ...RETRY, isRetry: false }, 'refuse'],
    [RETRY, 'run'],
    [{ ...RETRY, kind: 'answer' }, 'run'],
  ])('decides on read_trace by its step alone, %j: %s', (step, verdict) => {
    for (const grants of [[], ['*']]) {
      expect(judge({ name: 'read_trace', grants, permissions: ['chat'], step }).verdict).toBe(
        verdict,
      );
    }
  });

  it.each(['ext__crm__find', 'ask_person'])('refuses %s to an answer step', (name) => {
    expect(judge({ name, interactive: true, step: { ...RETRY, kind: 'answer' } })).toMatchObject({
      cause: 'not_permitted',
      reason: expect.stringContaining('Answer without tools.'),
    });
  });

  it('lets a viewer use a tool that an administrator has marked read-only', () => {
    expect(judge({ permissions: ['chat'], hints: {}, readOnly: ['find'] }).verdict).toBe('run');
  });

  it.each([
    [{ grants: ['math__*'] }, 'not granted'],
    [{ servers: [] }, 'not configured'],
    [{ permissions: [] }, 'may not use tools'],
    [{ permissions: ['chat'], hints: {} }, 'tools that change things'],
  ])('refuses an offered tool once access has become %j', (change, cause) => {
    expect(judge(change)).toEqual({
      verdict: 'refuse',
      cause: 'not_permitted',
      reason: expect.stringContaining(cause),
    });
  });

  it('lets a viewer read', () => {
    expect(judge({ permissions: ['chat'] }).verdict).toBe('run');
  });

  it('refuses a granted tool that was not offered, and names those that can run', () => {
    expect(judge({ name: 'ext__crm__drop' }).reason).toMatch(/"ext__crm__drop".*ext__crm__find/);
  });

  it.each([
    [{ readOnlyHint: true }, true],
    [{ idempotentHint: true }, true],
    [{}, false],
  ])('with hints %j, calls a repeat harmless: %s', (hints, repeatable) => {
    expect(judge({ hints }).repeatable).toBe(repeatable);
  });
});

it.each([
  [{}, {}, false],
  [{ alwaysConfirm: ['find'] }, {}, false],
  [{}, { alwaysConfirm: ['find'] }, true],
  [{ hints: {} }, { hints: {}, requireConfirmation: true }, true],
  [{ hints: {}, readOnly: ['find'] }, { hints: {} }, true],
  [{}, { grants: [] }, true],
])('objects to resending a call cleared under %j, now under %j: %s', (before, now, objects) => {
  expect(objectionToResend(judge(before).policy, judge(now)) !== undefined).toBe(objects);
});

describe('a fingerprint', () => {
  const fingerprint = (text) => judge({ text }).fingerprint;

  it('ignores key order and spelling at every depth', () => {
    expect(fingerprint('{"a":1.0,"b":[{"x":"\\u0041","y":2}]}')).toBe(
      fingerprint('{ "b": [{"y":2, "x":"A"}], "a": 1 }'),
    );
  });

  it('tells different arguments apart', () => {
    const texts = [
      '{}',
      '{"a":null}',
      '{"a":1}',
      '{"a":"1"}',
      '{"a":[1,2]}',
      '{"a":[2,1]}',
      '{"__proto__":1}',
    ];

    expect(new Set(texts.map(fingerprint)).size).toBe(texts.length);
  });
});

it('refuses arguments wherever they were cut off', async () => {
  const objects = fc.dictionary(fc.string(), fc.jsonValue()).map((value) => JSON.stringify(value));
  await fc.assert(
    fc.property(objects, fc.nat(), (whole, cut) => {
      const text = whole.slice(0, 1 + (cut % (whole.length - 1)));
      expect(judge({ text })).toEqual({
        verdict: 'refuse',
        cause: 'invalid_arguments',
        reason: expect.stringContaining('cut off'),
      });
    }),
    { seed: 1 },
  );
});
