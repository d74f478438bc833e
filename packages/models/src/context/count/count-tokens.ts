import type { ModelMessage, ModelRequest, Usage } from '@capstan/contracts';
import { declaredTools } from '../../chat/declared-tools.ts';
import { uploadLabel } from '../../chat/sendable.ts';
import { imagesOf, shownImages } from '../../chat/shown-images.ts';
import { repeatsVariants } from '../../native/request/schemas.ts';
import { MOST_BYTES_A_TOKEN, tokensIn } from './text-tokens.ts';

export type Content = Omit<ModelRequest, 'parameters'>;

/** What a chat template adds around each message, call and tool. */
const FRAMING_TOKENS = { likely: 4, most: 16 };

/** Providers scale an image down to about this, whatever its bytes. */
export const IMAGE_TOKENS = { likely: 1600, most: 4800 };

/** What a provider writes into the prompt itself: a preamble, and how to use tools or a schema. */
const PREAMBLE_TOKENS = 80;
const FEATURE_TOKENS = 600;

// Every round of a turn counts the same messages again, and no message ever changes.
const counted = new WeakMap<ModelMessage, number>();

/** A likely count, for a call whose provider reported none. */
export function estimateUsage(
  request: Content,
  received: { text: string; reasoning: string },
): Usage {
  const reasoningTokens = tokensIn(received.reasoning).likely;
  return {
    inputTokens: likelyInputTokens(request),
    outputTokens: tokensIn(received.text).likely + reasoningTokens,
    cachedTokens: 0,
    reasoningTokens,
  };
}

export function likelyInputTokens(content: Content): number {
  const parts = [...content.messages.flatMap(partsOf), ...definitionsOf(content)];
  const images = shownImages(content.messages).size * IMAGE_TOKENS.likely;
  return images + sum(parts.map((part) => FRAMING_TOKENS.likely + tokensIn(part).likely));
}

/** A count that a provider's own should never exceed: what is reserved before a call. */
export function mostInputTokens(content: Content): number {
  const unshown = sum(content.messages.map(imagesIn)) - shownImages(content.messages).size;
  return sizeOfContent(content) - unshown * IMAGE_TOKENS.likely + surchargeOn(content);
}

/** What only some providers or adapters add. It is reserved, but in a window the margin covers it. */
export function surchargeOn(content: Content): number {
  const { messages, answerSchema } = content;
  const tools = declaredTools(content);
  const features = Number(tools.length > 0) + Number(answerSchema !== undefined);
  const images = shownImages(messages).size * (IMAGE_TOKENS.most - IMAGE_TOKENS.likely);
  // A compatible server may get the schema twice: as its format, and in the prompt.
  const added = definitionsOf({
    messages,
    tools: tools.filter((tool) => !content.tools.includes(tool) || repeatsVariants(tool)),
    answerSchema,
  });
  return PREAMBLE_TOKENS + features * FEATURE_TOKENS + images + sizeOfParts(added);
}

/** The tokens that a request is taken to fill in a window. */
export function sizeOfContent(content: Content): number {
  return sizeOf(content.messages) + sizeOfParts(definitionsOf(content));
}

export function sizeOf(messages: ModelMessage[]): number {
  return sum(messages.map(sizeOfMessage));
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function sizeOfMessage(message: ModelMessage): number {
  const known = counted.get(message);
  if (known !== undefined) return known;
  // Encrypted reasoning is billed as the text that it stands for, which is shorter.
  const opaque = message.role === 'assistant' ? (message.opaque ?? '') : '';
  const size =
    sizeOfParts(partsOf(message)) +
    Math.ceil(Buffer.byteLength(opaque) / MOST_BYTES_A_TOKEN) +
    imagesIn(message) * IMAGE_TOKENS.likely;
  counted.set(message, size);
  return size;
}

function sizeOfParts(parts: string[]): number {
  return sum(parts.map((part) => FRAMING_TOKENS.most + tokensIn(part).most));
}

function partsOf(message: ModelMessage): string[] {
  if (message.role === 'tool') return [`${message.toolCallId} ${message.text}`];
  if (message.role !== 'assistant')
    return [message.text, ...(message.images ?? []).map(uploadLabel)];
  const calls = message.toolCalls.map((call) => `${call.id} ${call.name} ${call.arguments}`);
  // Reasoning goes back only to a provider that left something with it.
  const reasoning = message.opaque === undefined ? '' : (message.reasoning ?? '');
  return [reasoning + message.text, ...calls];
}

function definitionsOf({ tools, answerSchema }: Content): string[] {
  return [...tools, ...(answerSchema ? [answerSchema] : [])].map((item) => JSON.stringify(item));
}

function imagesIn(message: ModelMessage): number {
  return imagesOf(message).length;
}
