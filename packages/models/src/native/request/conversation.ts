import type { AssistantMessage, ModelRequest, ToolDefinition, ToolImage } from '@capstan/contracts';
import {
  type AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages';
import { declaredTools } from '../../chat/declared-tools.ts';
import {
  type ContentPart,
  imageLabel,
  IMAGES_LEFT_OUT,
  labelledImage,
  NO_OUTPUT,
  sendableArguments,
  sendableName,
  sendableUploads,
} from '../../chat/sendable.ts';
import { shownImages } from '../../chat/shown-images.ts';
import { WireIds } from '../../chat/wire-ids.ts';
import { objectOf, parseJson } from '../../json.ts';
import { type Piece, piecesOf } from '../pieces.ts';

const NO_MESSAGE = '(empty message)';
const GO_ON = 'Go on.';

/** A history that any of the makers takes, whichever models wrote it. */
export interface Conversation {
  entries: Entry[];
  tools: ToolDefinition[];
  mayCall: boolean;
}

interface Result {
  role: 'tool';
  callId: string;
  text: string;
  images: ToolImage[];
}

type Entry =
  | { role: 'system' | 'user'; text: string; parts?: ContentPart[] }
  | { role: 'assistant'; pieces: Piece[] }
  | Result;

/** How one LangChain package wants what the makers spell differently. */
export interface Dialect {
  reply: (pieces: Piece[]) => AIMessage;
  /** Without it, a result's images follow in a user's message. */
  resultWithImages?: (text: string, images: ToolImage[]) => ContentBlock[];
}

interface Options {
  /** Whose signatures to send back, if anyone's. */
  author: string | undefined;
  withImages: boolean;
}

export function conversationOf(request: ModelRequest, options: Options): Conversation {
  const ids = new WireIds(false);
  const wireIds = new Map<string, string>();
  const offered = new Set(request.tools.map(({ name }) => name));
  const shown = shownImages(options.withImages ? request.messages : []);

  const sendablePieces = (message: AssistantMessage): Piece[] =>
    piecesOf(message, options.author).map((piece) => {
      if (piece.type !== 'call') return piece;
      const { call, providerId } = piece;
      const id = ids.assign(providerId || call.id);
      const name = sendableName(call.name, offered);
      wireIds.set(call.id, id);
      return { ...piece, call: { id, name, arguments: sendableArguments(call.arguments) } };
    });

  const entries: Entry[] = [];
  for (const message of request.messages) {
    const hasText = message.text.trim() !== '';
    if (message.role === 'assistant') {
      const empty = !hasText && message.toolCalls.length === 0;
      if (!empty) entries.push({ role: 'assistant', pieces: sendablePieces(message) });
    } else if (message.role === 'tool') {
      const { toolCallId, images: all = [] } = message;
      const images = all.filter((image) => shown.has(image));
      const note = images.length < all.length ? `\n${IMAGES_LEFT_OUT}` : '';
      const text = (hasText ? message.text : NO_OUTPUT) + note;
      entries.push({ role: 'tool', callId: wireIds.get(toolCallId) ?? toolCallId, text, images });
    } else if (hasText || message.role === 'user') {
      // Most models take instructions only at the start.
      const role = entries.every((entry) => entry.role === 'system') ? message.role : 'user';
      const { parts, text } = sendableUploads(message, shown);
      entries.push({ role, text: hasText ? text : NO_MESSAGE, ...(parts.length > 0 && { parts }) });
    }
  }
  // Newer models refuse to complete a message of their own.
  if (entries.at(-1)?.role === 'assistant') entries.push({ role: 'user', text: GO_ON });

  return { entries, mayCall: request.tools.length > 0, tools: declaredTools(request) };
}

export function toLangChain({ entries }: Conversation, dialect: Dialect): BaseMessage[] {
  const messages: BaseMessage[] = [];
  let following: ContentBlock[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.role === 'assistant') {
      messages.push(dialect.reply(entry.pieces));
    } else if (entry.role === 'tool') {
      const { callId, text, images } = entry;
      const inside = images.length > 0 ? dialect.resultWithImages?.(text, images) : undefined;
      messages.push(new ToolMessage({ tool_call_id: callId, content: inside ?? text }));
      if (!inside) following.push(...labelledImages(entry));
      // Nothing may come between the results of one reply.
      if (entries[index + 1]?.role === 'tool' || following.length === 0) continue;
      messages.push(new HumanMessage({ content: following }));
      following = [];
    } else {
      const Message = entry.role === 'system' ? SystemMessage : HumanMessage;
      const { parts, text } = entry;
      messages.push(new Message({ content: parts ? [...parts, { type: 'text', text }] : text }));
    }
  }
  return messages;
}

function labelledImages({ callId, images }: Result): ContentBlock[] {
  return images.flatMap((image, index) => labelledImage(imageLabel(index, callId), image));
}

export function argumentsOf({ call }: Extract<Piece, { type: 'call' }>): Record<string, unknown> {
  return objectOf(parseJson(call.arguments));
}
