import type { ExportedPart, ExportedThread, ExportedTurn } from '@capstan/contracts';
import { MAX_THREAD_WEIGHT, UnreadableError, VALUE_WEIGHT } from '../import/limits.ts';
import { readMessage, type Piece } from './read-message.ts';
import { conversationSchema, type Node } from './schema.ts';
import { walkOrder } from './walk-order.ts';

const NO_QUESTION = '[ChatGPT wrote first.]';

/** A turn as far as one path through the tree has brought it. */
interface Draft {
  /** That of its newest message, which no other branch ends in. */
  id: string;
  parentId: string | null;
  createdAt: string | undefined;
  message: string;
  /** The newest piece of its answer, which leads to those before. */
  last?: Link;
}

interface Link {
  piece: Piece;
  before: Link | undefined;
}

/**
 * ChatGPT keeps a tree of messages, and Capstan one of turns. Each path from a question to the next
 * becomes a turn, so an edited question and a regenerated answer are both a sibling.
 */
export function readConversation(item: unknown): ExportedThread {
  const conversation = conversationSchema.parse(item);
  const drafts = new Map<string | undefined, Draft | undefined>();
  const turns = new Turns();
  let headId: string | undefined;
  let hasMetHead = false;

  function finish(draft: Draft | undefined): void {
    if (!draft) return;
    turns.add(draft);
    if (hasMetHead) headId ??= draft.id;
  }

  for (const { id, node, parentId, isLeaf } of walkOrder(conversation.mapping ?? {})) {
    const before = drafts.get(parentId);
    const draft = advance(before, id, node);
    if (before && draft?.parentId === before.id) finish(before);
    drafts.set(id, draft);
    hasMetHead ||= id === conversation.current_node;
    if (isLeaf) finish(draft);
  }

  return {
    id: conversation.conversation_id ?? conversation.id,
    title: conversation.title ?? '',
    pinned: false,
    archived: conversation.is_archived ?? false,
    createdAt: conversation.create_time,
    updatedAt: conversation.update_time,
    headId,
    turns: turns.list(),
  };
}

function advance(draft: Draft | undefined, id: string, { message }: Node): Draft | undefined {
  const said = message && readMessage(message);
  if (!said) return draft;
  const opening = { id, parentId: draft?.id ?? null, createdAt: message.create_time };
  if (said.kind === 'question') return { ...opening, message: said.text };
  const asked = draft ?? { ...opening, message: NO_QUESTION };
  return { ...asked, id, last: { piece: said, before: draft?.last } };
}

/** Branches repeat what they share, so a chat's turns can be far larger than its messages. */
class Turns {
  readonly #turns = new Map<string, ExportedTurn>();
  #weight = 0;

  add({ last, ...draft }: Draft): void {
    if (this.#turns.has(draft.id)) return;
    const pieces: Piece[] = [];
    for (let link = last; link; link = link.before) pieces.push(link.piece);
    this.#weight += pieces.reduce((sum, { text }) => sum + text.length + VALUE_WEIGHT, 0);
    this.#weight += draft.message.length;
    if (this.#weight > MAX_THREAD_WEIGHT) throw new UnreadableError('Its branches are too large.');
    this.#turns.set(draft.id, { ...draft, status: 'completed', ...answerOf(pieces.toReversed()) });
  }

  list(): ExportedTurn[] {
    return [...this.#turns.values()];
  }
}

function answerOf(pieces: Piece[]): Pick<ExportedTurn, 'answer' | 'parts'> {
  const textsOf = (kind: Piece['kind']): string[] =>
    pieces.filter((piece) => piece.kind === kind).map(({ text }) => text);
  const answer = textsOf('text').join('\n\n');
  const thoughts = textsOf('reasoning').join('\n\n');
  const tools = [...new Set(textsOf('tool'))].join(', ');
  const remark = tools
    ? `ChatGPT used tools here (${tools}). Their work was not imported.`
    : !answer && 'The export has no answer to this message.';

  const parts: ExportedPart[] = [];
  if (thoughts) parts.push({ kind: 'reasoning', text: thoughts });
  if (remark) parts.push({ kind: 'notice', code: 'imported', text: remark });
  if (answer) parts.push({ kind: 'text', text: answer });
  return { answer, parts };
}
