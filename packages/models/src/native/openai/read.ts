import type { Usage } from '@capstan/contracts';
import { reportedFault } from '../../failures/classify.ts';
import { complaintIn } from '../../failures/complaint.ts';
import { isObject, type JsonObject, objectOf, objectsOf, stringOf } from '../../json.ts';
import type { ReplyDraft } from '../reply/reply-draft.ts';
import { believedUsage } from '../reply/usage.ts';

const PART_TYPES: Record<string, string> = {
  reasoning: 'thought',
  message: 'text',
  function_call: 'call',
};

export function read(event: JsonObject, draft: ReplyDraft): void {
  const key = event.output_index ?? 0;
  const delta = stringOf(event.delta);
  switch (event.type) {
    case 'response.output_text.delta':
      return void draft.addText(key, delta);
    case 'response.refusal.delta':
      draft.refused = true;
      return void draft.addText(key, delta);
    case 'response.reasoning_summary_text.delta':
    case 'response.reasoning_text.delta':
      return draft.showThinking(JSON.stringify([key, event.summary_index]), delta);
    case 'response.function_call_arguments.delta':
      return void draft.addArguments(key, delta);
    case 'response.output_item.added':
      return openItem(key, objectOf(event.item), draft);
    case 'response.output_item.done':
      return closeItem(key, objectOf(event.item), draft);
    case 'response.completed':
    case 'response.incomplete':
    case 'response.failed':
      return close({ status: event.type.split('.')[1], ...objectOf(event.response) }, draft);
    case 'response.created':
      draft.answeredBy = stringOf(objectOf(event.response).model);
      return;
    default:
      if (event.object === 'response') close(event, draft);
  }
}

function openItem(key: unknown, item: JsonObject, draft: ReplyDraft): void {
  if (item.type === 'reasoning') draft.thought(key);
  if (item.type !== 'function_call') return;
  const call = draft.addArguments(key, '');
  call.name = stringOf(item.name) || call.name;
  call.providerId = stringOf(item.call_id) || call.providerId;
}

/** An item may be given whole more than once, or only so. */
function closeItem(key: unknown, item: JsonObject, draft: ReplyDraft): void {
  openItem(key, item, draft);
  if (item.type === 'reasoning') return closeReasoning(key, item, draft);

  // Nothing is stored at OpenAI, so an id means something only beside its encrypted reasoning.
  const fields = {
    ...(draft.hasSignedThought() && typeof item.id === 'string' && { id: item.id }),
    ...(typeof item.phase === 'string' && { phase: item.phase }),
  };
  if (item.type === 'function_call') {
    const call = draft.addArguments(key, '');
    call.arguments = stringOf(item.arguments) || call.arguments;
    call.fields = fields;
  } else if (item.type === 'message') {
    const parts = objectsOf(item.content);
    const whole = parts.map(({ text, refusal }) => stringOf(text ?? refusal)).join('');
    draft.refused ||= parts.some(({ type }) => type === 'refusal');
    draft.addText(key, whole.slice(draft.addText(key, '').length)).fields = fields;
  }
}

function closeReasoning(key: unknown, item: JsonObject, draft: ReplyDraft): void {
  const { type, id, summary = [], encrypted_content } = item;
  if (!draft.hasShownThinking()) {
    for (const part of objectsOf(summary)) draft.showThinking(part, stringOf(part.text));
  }
  const thought = draft.thought(key);
  if (!encrypted_content || thought.fields.encrypted_content) return;
  thought.fields = { type, id, summary, encrypted_content };
}

function close(response: JsonObject, draft: ReplyDraft): void {
  const { status, usage, output, error } = response;
  const nothingStreamed = draft.partCount === 0;
  for (const [key, item] of objectsOf(output).entries()) {
    const isKnown = draft.typeAt(key) === PART_TYPES[stringOf(item.type)];
    if (nothingStreamed || isKnown) closeItem(key, item, draft);
  }
  draft.answeredBy = stringOf(response.model) || draft.answeredBy;
  if (isObject(usage)) draft.report(usage, usageOf(usage));

  const reason = stringOf(objectOf(response.incomplete_details).reason);
  if (status === 'completed') draft.finish = 'stop';
  else if (status !== 'incomplete') throw reportedFault(complaintIn({ error: error ?? status }));
  else if (reason === 'content_filter') draft.block(reason);
  else draft.finish = 'length';
}

function usageOf(raw: JsonObject): Usage | undefined {
  const input = objectOf(raw.input_tokens_details);
  return believedUsage({
    inputTokens: raw.input_tokens,
    outputTokens: raw.output_tokens,
    cachedTokens: input.cached_tokens,
    cacheWriteTokens: input.cache_write_tokens,
    reasoningTokens: objectOf(raw.output_tokens_details).reasoning_tokens,
  });
}
