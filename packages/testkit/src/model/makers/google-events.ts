import { ANSWERED_BY, COUNTS, halves, type MakerEvent, type Said } from './said.ts';

const REASONS = { stop: 'STOP', length: 'MAX_TOKENS', filtered: 'SAFETY' };

export function googleEvents(said: Said): MakerEvent[] {
  const { thinking, signature: thoughtSignature, text, calls = [], finish = 'stop' } = said;
  const parts = [
    ...(thinking ? halves(thinking).map((piece) => ({ text: piece, thought: true })) : []),
    ...(text ? halves(text).map((piece) => ({ text: piece })) : []),
    ...calls.map(({ name, args }, index) => ({
      functionCall: { name, args: JSON.parse(args) as unknown },
      ...(index === 0 && { thoughtSignature }),
    })),
  ];
  const last = { text: '', ...(calls.length === 0 && { thoughtSignature }) };
  return [
    ...parts.map((part) => ({ candidates: [{ content: { role: 'model', parts: [part] } }] })),
    {
      candidates: [{ content: { role: 'model', parts: [last] }, finishReason: REASONS[finish] }],
      modelVersion: ANSWERED_BY,
      usageMetadata: {
        promptTokenCount: COUNTS.input,
        cachedContentTokenCount: COUNTS.cached,
        candidatesTokenCount: COUNTS.output - COUNTS.thinking,
        thoughtsTokenCount: COUNTS.thinking,
        totalTokenCount: COUNTS.input + COUNTS.output,
      },
    },
  ];
}
