import { ANSWERED_BY, COUNTS, halves, type MakerEvent, type Said } from './said.ts';

const REASONS = { length: 'max_output_tokens', filtered: 'content_filter' };

interface Output {
  item: { type: string; [field: string]: unknown };
  /** What the item gains by its end. */
  rest: object;
  stream: string;
  text: string;
}

export function responsesEvents(said: Said): MakerEvent[] {
  const { finish = 'stop' } = said;
  const outputs = outputsOf(said);
  const status = finish === 'stop' ? 'completed' : 'incomplete';
  const response = {
    object: 'response',
    model: ANSWERED_BY,
    status,
    incomplete_details: finish === 'stop' ? null : { reason: REASONS[finish] },
    error: null,
    output: outputs.map(({ item, rest }) => Object.assign({}, item, rest)),
    usage: {
      input_tokens: COUNTS.input,
      input_tokens_details: { cached_tokens: COUNTS.cached },
      output_tokens: COUNTS.output,
      output_tokens_details: { reasoning_tokens: COUNTS.thinking },
    },
  };
  return [
    { type: 'response.created', response: { model: ANSWERED_BY, status: 'in_progress' } },
    ...outputs.flatMap(({ item, stream, text }, output_index) => [
      { type: 'response.output_item.added', output_index, item },
      ...halves(text).map((delta) => ({ type: `response.${stream}.delta`, output_index, delta })),
      { type: 'response.output_item.done', output_index, item: response.output[output_index] },
    ]),
    { type: `response.${status}`, response },
  ];
}

function outputsOf({ thinking, signature, text, calls = [] }: Said): Output[] {
  const outputs: Output[] = [];
  if (thinking !== undefined) {
    const summary = [{ type: 'summary_text', text: thinking }];
    outputs.push({
      item: { type: 'reasoning', id: 'rs_1' },
      rest: { summary, encrypted_content: signature },
      stream: 'reasoning_summary_text',
      text: thinking,
    });
  }
  if (text) {
    const rest = { content: [{ type: 'output_text', text }] };
    outputs.push({ item: { type: 'message', id: 'msg_1' }, rest, stream: 'output_text', text });
  }
  for (const [index, { name, args }] of calls.entries()) {
    outputs.push({
      item: { type: 'function_call', id: `fc_${index}`, call_id: `call_${index}`, name },
      rest: { arguments: args },
      stream: 'function_call_arguments',
      text: args,
    });
  }
  return outputs;
}
