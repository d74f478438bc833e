import type { ModelMessage, ModelRequest, Usage } from '@capstan/contracts';
import { shownImages } from '../chat/shown-images.ts';

type Content = Omit<ModelRequest, 'parameters'>;

// Counting bytes, not characters, keeps these fair to scripts other than Latin.
const USUAL_BYTES_PER_TOKEN = 4;
const DENSE_BYTES_PER_TOKEN = 2;

/** What a chat template adds around each message and tool. */
const FRAMING_TOKENS = 4;

/** Providers scale an image down to about this, whatever its bytes. */
const IMAGE_TOKENS = 1600;

/** A likely count, for a call whose provider reported none. */
export function estimateUsage(
  request: Content,
  received: { text: string; reasoning: string },
): Usage {
  const reasoningTokens = tokensIn(received.reasoning, USUAL_BYTES_PER_TOKEN);
  return {
    inputTokens: inputTokens(request, USUAL_BYTES_PER_TOKEN),
    outputTokens: tokensIn(received.text, USUAL_BYTES_PER_TOKEN) + reasoningTokens,
    cachedTokens: 0,
    reasoningTokens,
  };
}

/** A count that a provider's own should never exceed: what is reserved before a call. */
export function mostInputTokens(request: Content): number {
  return inputTokens(request, DENSE_BYTES_PER_TOKEN);
}

function inputTokens({ messages, tools }: Content, bytesPerToken: number): number {
  const parts = [...messages.map(contentOf), ...tools.map((tool) => JSON.stringify(tool))];
  return parts.reduce(
    (sum, part) => sum + FRAMING_TOKENS + tokensIn(part, bytesPerToken),
    shownImages(messages).size * IMAGE_TOKENS,
  );
}

function contentOf(message: ModelMessage): string {
  if (message.role !== 'assistant') return message.text;
  const calls = message.toolCalls.map((call) => JSON.stringify(call));
  return [message.text, message.reasoning, ...calls].join('');
}

function tokensIn(text: string, bytesPerToken: number): number {
  return Math.ceil(Buffer.byteLength(text) / bytesPerToken);
}
