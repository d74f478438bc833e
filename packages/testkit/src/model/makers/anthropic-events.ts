import { ANSWERED_BY, COUNTS, halves, type MakerEvent, type Said } from './said.ts';

const REASONS = { stop: 'end_turn', length: 'max_tokens', filtered: 'refusal' };
const WRITTEN_TO_CACHE = 25;

export function anthropicEvents(said: Said): MakerEvent[] {
  const { thinking, signature, text, calls = [], finish = 'stop' } = said;
  const blocks: { start: object; deltas: object[] }[] = [];
  if (thinking !== undefined) {
    const pieces = halves(thinking).map((piece) => ({ type: 'thinking_delta', thinking: piece }));
    const deltas = signature ? [...pieces, { type: 'signature_delta', signature }] : pieces;
    blocks.push({ start: { type: 'thinking', thinking: '', signature: '' }, deltas });
  }
  if (text) {
    const deltas = halves(text).map((piece) => ({ type: 'text_delta', text: piece }));
    blocks.push({ start: { type: 'text', text: '' }, deltas });
  }
  for (const [index, { name, args }] of calls.entries()) {
    const deltas = halves(args).map((piece) => ({ type: 'input_json_delta', partial_json: piece }));
    blocks.push({ start: { type: 'tool_use', id: `toolu_${index}`, name, input: {} }, deltas });
  }

  const usage = {
    input_tokens: COUNTS.input - COUNTS.cached - WRITTEN_TO_CACHE,
    cache_read_input_tokens: COUNTS.cached,
    cache_creation_input_tokens: WRITTEN_TO_CACHE,
    output_tokens: 1,
  };
  return [
    { type: 'message_start', message: { model: ANSWERED_BY, content: [], usage } },
    ...blocks.flatMap(({ start, deltas }, index) => [
      { type: 'content_block_start', index, content_block: start },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    {
      type: 'message_delta',
      delta: { stop_reason: finish === 'stop' && calls.length > 0 ? 'tool_use' : REASONS[finish] },
      usage: {
        input_tokens: null,
        output_tokens: COUNTS.output,
        output_tokens_details: { thinking_tokens: COUNTS.thinking },
      },
    },
    { type: 'message_stop' },
  ];
}
