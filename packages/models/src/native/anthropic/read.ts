import type { Usage } from '@capstan/contracts';
import { isObject, type JsonObject, objectOf, objectsOf, stringOf } from '../../json.ts';
import type { ReplyDraft } from '../reply/reply-draft.ts';
import { believedUsage, sumOf } from '../reply/usage.ts';

const CUT = new Set(['max_tokens', 'model_context_window_exceeded']);

export function read(event: JsonObject, draft: ReplyDraft): void {
  switch (event.type) {
    case 'content_block_delta':
      return readDelta(event.index, objectOf(event.delta), draft);
    case 'content_block_start':
      return openBlock(event.index, objectOf(event.content_block), draft);
    case 'message_start':
      return readMessage(objectOf(event.message), draft);
    case 'message_delta':
      return readMessage({ ...objectOf(event.delta), usage: event.usage }, draft);
    case 'message':
      return readMessage(event, draft);
    default:
  }
}

function readMessage(message: JsonObject, draft: ReplyDraft): void {
  for (const [index, block] of objectsOf(message.content).entries()) openBlock(index, block, draft);
  draft.answeredBy = stringOf(message.model) || draft.answeredBy;
  if (isObject(message.usage)) {
    // Later counts are totals, and null where they have nothing to add.
    const given = Object.entries(message.usage).filter(([, count]) => count !== null);
    const usage = { ...(draft.rawUsage ?? message.usage), ...Object.fromEntries(given) };
    draft.report(usage, usageOf(usage));
  }

  const reason = stringOf(message.stop_reason);
  const { explanation } = objectOf(message.stop_details);
  if (reason === 'refusal') draft.block(stringOf(explanation) || reason);
  else if (reason) draft.finish = CUT.has(reason) ? 'length' : 'stop';
}

function usageOf(raw: JsonObject): Usage | undefined {
  const { cache_read_input_tokens: cached, cache_creation_input_tokens: written } = raw;
  return believedUsage({
    inputTokens: sumOf(raw.input_tokens, cached, written),
    outputTokens: raw.output_tokens,
    cachedTokens: cached,
    cacheWriteTokens: written,
    reasoningTokens: objectOf(raw.output_tokens_details).thinking_tokens,
  });
}

function openBlock(index: unknown, block: JsonObject, draft: ReplyDraft): void {
  const { type, input } = block;
  if (type === 'text') draft.addText(index, stringOf(block.text));
  if (type === 'redacted_thinking') draft.thought(index).fields = { type, data: block.data };
  if (type === 'thinking') addThinking(index, block, draft);
  if (type === 'tool_use') {
    const given = Object.keys(objectOf(input)).length > 0 ? JSON.stringify(input) : '';
    const call = draft.addArguments(index, given);
    call.name = stringOf(block.name);
    call.providerId = stringOf(block.id);
  }
}

function readDelta(index: unknown, delta: JsonObject, draft: ReplyDraft): void {
  const { type } = delta;
  if (type === 'text_delta') draft.addText(index, stringOf(delta.text));
  if (type === 'thinking_delta' || type === 'signature_delta') addThinking(index, delta, draft);
  if (type === 'input_json_delta' && draft.typeAt(index) === 'call') {
    draft.addArguments(index, stringOf(delta.partial_json));
  }
}

/** A block that never gets its signature is shown, but cannot go back. */
function addThinking(index: unknown, piece: JsonObject, draft: ReplyDraft): void {
  const thought = draft.thought(index);
  const signature = stringOf(thought.fields.signature) + stringOf(piece.signature);
  thought.text += stringOf(piece.thinking);
  if (signature) thought.fields = { type: 'thinking', thinking: thought.text, signature };
  draft.showThinking(index, stringOf(piece.thinking));
}
