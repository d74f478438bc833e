import type { TurnStatus } from '../log/transcript.ts';
import type { FileRef } from '../workspace/files.ts';

/** A link at which anyone who is signed in can read a thread, as it was when the link was made. */
export interface ShareLink {
  /** Whoever knows it can read the thread. */
  id: string;
  url: string;
  threadId: string;
  /** The last turn that it shows. */
  turnId: string;
  title: string;
  createdAt: string;
}

export interface SharedMessage {
  role: 'user' | 'assistant';
  text: string;
  /** How an answer ended. */
  status?: TurnStatus;
  /** The pictures that an answer's tools made. Absent if there are none. */
  pictures?: FileRef[];
  /** The surfaces that this answer was the last to change, as they stood when they were shared. */
  surfaces?: { id: string; components: unknown[]; data: Record<string, unknown> }[];
}

export interface SharedThread {
  id: string;
  title: string;
  /** The agent's name. */
  agent: string;
  /** The name of the person who shared it. */
  owner: string;
  createdAt: string;
  /** Oldest first. */
  messages: SharedMessage[];
}

export function sharePath(id: string): string {
  return `/shared/${id}`;
}
