import { EMPTY_TRANSCRIPT, reduceEvent, type Capstan, type Transcript } from '@capstan/client';
import { Conversation } from '../chat/conversation.ts';
import { connect } from '../connect.ts';
import { exactJson } from '../terminal/exact-json.ts';
import { printable } from '../terminal/printable.ts';
import { readMessage } from '../terminal/read-input.ts';
import { describeOutline, outlineOf } from './outline.ts';

const INTERRUPTED = 130;

export interface PreviewOptions {
  agent?: string;
  profile?: string;
  json?: boolean;
}

/** Plans in a real turn, so that rights, budgets and the ledger hold, and then deletes its thread. */
export async function preview(words: string[], options: PreviewOptions): Promise<void> {
  const request = await readMessage(words);
  const client = connect();
  const conversation = await Conversation.open(client, options);
  const stop = new AbortController();
  const { signal } = stop;
  process.once('SIGINT', () => stop.abort());
  try {
    const { profile, json } = options;
    const { turnId } = await conversation.send(request, { mode: 'preview', profile, signal });
    const transcript = await follow(client, turnId, signal);
    for (const part of transcript.parts) {
      if (part.kind === 'notice') console.error(printable(part.text));
    }
    if (!transcript.plan) throw new Error(`No plan was made. ${causeOf(transcript)}`);
    const outline = outlineOf(transcript.plan);
    console.log(json ? exactJson(outline) : describeOutline(outline));
  } catch (error) {
    if (!signal.aborted) throw error;
    process.exitCode = INTERRUPTED;
  } finally {
    if (conversation.threadId) await deleteThread(client, conversation.threadId);
  }
}

async function follow(client: Capstan, turnId: string, signal: AbortSignal): Promise<Transcript> {
  let transcript = EMPTY_TRANSCRIPT;
  for await (const { event } of client.follow(turnId, { signal })) {
    transcript = reduceEvent(transcript, event);
  }
  return transcript;
}

function causeOf({ status, error }: Transcript): string {
  if (status === 'paused') return "The agent's budget does not cover the planner.";
  return error?.message ?? `The turn ended as ${status}.`;
}

/** A failure here must hide neither the plan nor an earlier error. */
async function deleteThread(client: Capstan, threadId: string): Promise<void> {
  await client.deleteThread(threadId).catch(({ message }: Error) => {
    console.error(printable(`The thread ${threadId} was not deleted. ${message}`));
  });
}
