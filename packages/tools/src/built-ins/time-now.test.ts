import { expect, it } from 'vitest';
import { timeNow } from './time-now.ts';

const ask = (args) => timeNow.run(args, { now: () => new Date('2026-07-01T00:05:09Z') });

it.each([
  [undefined, '2026-07-01T00:05:09+00:00 (Wednesday, UTC)'],
  ['America/New_York', '2026-06-30T20:05:09-04:00 (Tuesday, America/New_York)'],
  ['Asia/Kathmandu', '2026-07-01T05:50:09+05:45 (Wednesday, Asia/Kathmandu)'],
])('tells the time in %s', async (timeZone, text) => {
  expect(await ask({ timeZone })).toEqual({ status: 'done', text });
});

it('says what a time zone looks like when given something else', async () => {
  expect(await ask({ timeZone: 'Mars' })).toEqual({
    status: 'failed',
    text: expect.stringMatching(/"Mars".*IANA/),
  });
});
