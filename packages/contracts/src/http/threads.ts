import { z } from 'zod';
import { clip } from '../context/cut-text.ts';
import type { Protocol } from '../door/protocol.ts';
import type { TurnOrigin } from '../journal/origin.ts';
import type { Transcript, TurnStatus } from '../log/transcript.ts';
import type { ReasoningLevel } from '../profiles/profile-config.ts';
import type { WorkspaceFile } from '../workspace/files.ts';
import type { EarlierEffect, Sibling } from './branches.ts';
import type { Feedback } from './feedback.ts';
import { pageQuerySchema } from './common.ts';
import type { Spend } from './turns.ts';

const TITLE_LENGTH = 80;

export const newThreadSchema = z.strictObject({
  agent: z.string().min(1).max(64),
  /** Keeps it out of every list, search, export, share and memory. It is deleted once it is left. */
  temporary: z.boolean().optional(),
});
export type NewThread = z.infer<typeof newThreadSchema>;

/** `waiting` is for its owner, and `awaiting_caller` for a tool of the program that sent the message. */
export type ThreadStatus = 'idle' | 'running' | 'waiting' | 'awaiting_caller';

export interface Thread {
  id: string;
  /** `direct` is where an agent answers what others hand to it. `run` is a schedule's record. */
  kind: 'chat' | 'direct' | 'run';
  /** The agent's name. */
  agent: string;
  agentId: string;
  /** Whether something that the person did not ask for there has come since they last looked. */
  unread: boolean;
  /** Whether the answer to their own message has ended or paused since then. */
  answerUnread: boolean;
  /** Empty until the first message names it. */
  title: string;
  /** Null until the first message fixes it. */
  profile: string | null;
  /** The level that was picked for its newest message. Null if that was left to the profile. */
  reasoning: ReasoningLevel | null;
  activeTurnId: string | null;
  /** The last turn of the branch that its messages show, and that the next message goes on from. */
  headTurnId: string | null;
  status: ThreadStatus;
  temporary: boolean;
  pinned: boolean;
  archived: boolean;
  folderId: string | null;
  /** The protocol by which it came. Null for Capstan's own API. */
  protocol: Protocol | null;
  /** What that protocol's client calls it. Null if the client keeps no threads. */
  clientId: string | null;
  createdAt: string;
  updatedAt: string;
}

export function hasUnread({ unread, answerUnread }: Thread): boolean {
  return unread || answerUnread;
}

export const messageQuerySchema = pageQuerySchema.extend({
  /** Which end the list begins at. Default: `oldest`. */
  order: z.enum(['oldest', 'newest']).optional(),
});
export type MessageQuery = z.output<typeof messageQuerySchema>;

interface MessageBase {
  id: string;
  turnId: string;
  text: string;
  createdAt: string;
  /** If its turn has been edited or regenerated: every version, its own included, oldest first. */
  siblings?: Sibling[];
}

export interface UserMessage extends MessageBase {
  role: 'user';
  /** Lets a client find out whether a send that it was unsure of arrived. */
  idempotencyKey: string;
  /** Present if the person did not type it. */
  origin?: TurnOrigin;
  /** Those that came with it, and have not been deleted since. Absent if there are none. */
  files?: WorkspaceFile[];
}

export interface AnswerMessage extends MessageBase {
  role: 'assistant';
  status: TurnStatus;
  spend: Spend;
  transcript: Transcript;
  /** The last event that the transcript holds: follow a running turn from there. */
  lastEventId: number;
  /** What the versions before this one had already done. Absent if that is nothing. */
  earlierEffects?: EarlierEffect[];
  feedback?: Feedback;
}

export type Message = UserMessage | AnswerMessage;

/** The title that a thread takes from its first message. */
export function titleOf(message: string): string {
  const opening = clip(message.trim(), 10 * TITLE_LENGTH);
  const line = opening.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
  const letters = Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment);
  if (letters.length <= TITLE_LENGTH) return line;
  const kept = letters.slice(0, TITLE_LENGTH - 1).join('');
  return `${kept.trimEnd()}…`;
}
