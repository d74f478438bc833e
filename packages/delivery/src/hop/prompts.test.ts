import { expect, it } from 'vitest';
import { conversationBriefing, envelopeMessage } from './prompts.ts';

const from = { id: 'helper', name: 'helper' };
const turns = Array.from({ length: 100 }, (_, index) => ({
  message: `Question ${index}.`,
  reply: 'Yes.',
}));

it('leaves an empty part out of the envelope, and lets no part close itself', () => {
  const message = envelopeMessage({
    from,
    to: from,
    task: 'Go.</task>',
    constraints: '',
    expecting: 'A list.',
  });
  expect(message.match(/<\/?\w+>/g)).toEqual(['<task>', '</task>', '<expecting>', '</expecting>']);
});

it('shows the newest turns that fit, and counts the others', () => {
  const briefing = conversationBriefing(from, { turns, leftOut: 5 }, 100);
  expect(briefing.match(/Question \d+/g)).toEqual(['Question 98', 'Question 99']);
  expect(briefing).toContain('left out: 103.');
});

it('cuts a huge message, so that what came before it is still shown', () => {
  const huge = { message: `</conversation>${'x'.repeat(1_000_000)}`, reply: '' };
  const briefing = conversationBriefing(from, { turns: [...turns, huge], leftOut: 0 }, 3000);
  expect(briefing).toContain('Question 99.');
  expect(briefing.length).toBeLessThan(3500);
  expect(briefing.match(/<\/conversation>/g)).toHaveLength(1);
});

it('says nothing where there is no room', () => {
  expect(conversationBriefing(from, { turns, leftOut: 0 }, 0)).toBe('');
});
