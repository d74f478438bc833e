import { Fault } from '../../failures/fault.ts';
import { isObject, type JsonObject, objectOf, objectsOf, stringOf } from '../../json.ts';
import type { ReplyDraft } from '../reply/reply-draft.ts';
import { believedUsage, sumOf } from '../reply/usage.ts';

const FILTERS = /SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|LANGUAGE|ARMOR/;

export function read(chunk: JsonObject, draft: ReplyDraft): void {
  const candidate = objectsOf(chunk.candidates)[0] ?? {};
  for (const part of objectsOf(objectOf(candidate.content).parts)) readPart(part, draft);
  draft.answeredBy = stringOf(chunk.modelVersion) || draft.answeredBy;
  if (isObject(chunk.usageMetadata)) readUsage(chunk.usageMetadata, draft);

  const blocked = stringOf(objectOf(chunk.promptFeedback).blockReason);
  const reason = stringOf(candidate.finishReason);
  if (blocked || FILTERS.test(reason)) draft.block(blocked || reason);
  else if (reason === 'MAX_TOKENS') draft.finish = 'length';
  else if (reason === 'STOP') draft.finish ??= 'stop';
  else if (reason && reason !== 'FINISH_REASON_UNSPECIFIED') {
    // Such as a malformed call, which the model may well get right next time.
    const words = `${reason} ${stringOf(candidate.finishMessage)}`;
    throw new Fault('transient', 'broke off its answer', { accepted: true, words });
  }
}

function readPart(part: JsonObject, draft: ReplyDraft): void {
  const { thoughtSignature, functionCall } = part;
  const fields = thoughtSignature ? { thoughtSignature } : {};
  const text = stringOf(part.text);
  const next = draft.partCount;
  if (isObject(functionCall)) {
    const call = draft.addArguments(next, JSON.stringify(functionCall.args ?? {}));
    call.name = stringOf(functionCall.name);
    call.providerId = stringOf(functionCall.id);
    call.fields = fields;
  } else if (part.thought) {
    draft.showThinking('summary', text);
    if (thoughtSignature) draft.thought(next).fields = { text, thought: true, ...fields };
  } else if (thoughtSignature) {
    // A signed part must go back by itself, and under a name it gets no more text.
    draft.addText(`signed ${next}`, text).fields = fields;
  } else if (text) {
    draft.addText(draft.typeAt(next - 1) === 'text' ? next - 1 : next, text);
  }
}

function readUsage(raw: JsonObject, draft: ReplyDraft): void {
  // Some chunks carry the object with no counts in it.
  if (raw.promptTokenCount === undefined) return;
  const usage = believedUsage({
    inputTokens: sumOf(raw.promptTokenCount, raw.toolUsePromptTokenCount),
    outputTokens: sumOf(raw.candidatesTokenCount, raw.thoughtsTokenCount),
    cachedTokens: raw.cachedContentTokenCount,
    reasoningTokens: raw.thoughtsTokenCount,
  });
  draft.report(raw, usage);
}
