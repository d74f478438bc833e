import { allPages, CapstanError, type Capstan } from '@capstan/client';
import {
  describeIssues,
  EMPTY_TRANSCRIPT,
  newTurnSchema,
  reduceEvent,
  type AgentRef,
  type Transcript,
} from '@capstan/contracts';
import type { Store } from '@capstan/store';
import { z } from 'zod';
import { failure, type Caller, type ServedCall } from '../served-tool.ts';
import type { Job } from '../waiting/job-tool.ts';
import { progressOf } from './turn-progress.ts';
import { turnResult } from './turn-result.ts';

// Clients that give up on a silent call count progress as a sign of life.
const HEARTBEAT_MS = 10_000;

export const agentArgumentsSchema = z.strictObject({
  message: newTurnSchema.shape.message.describe('What to say to the agent.'),
  threadId: z
    .string()
    .optional()
    .describe('The threadId of an earlier result, to continue that conversation.'),
});

/** A message to an agent, as a turn like any other. */
export function turnJob(agent: AgentRef, { me, api }: Caller, store: Store): Job {
  return {
    async prepare({ args }) {
      const parsed = agentArgumentsSchema.safeParse(args);
      if (!parsed.success) return failure(describeIssues(parsed.error.issues));
      const { threadId } = parsed.data;
      const thread = await (threadId ? api.getThread(threadId) : api.createThread(agent.id));
      if (thread.agentId !== agent.id) {
        return failure(`That thread is with the agent ${thread.agent}, not with ${agent.name}.`);
      }
      const detail = { threadId: thread.id };
      await store.audit.record({
        action: 'mcp.agent_called',
        userId: me.id,
        subject: agent.name,
        detail,
      });
      return thread.id;
    },

    async start(threadId, idempotencyKey, { args }) {
      const { message } = agentArgumentsSchema.parse(args);
      return (await api.send(threadId, message, { idempotencyKey })).turnId;
    },

    async advance(turnId, call) {
      const { threadId } = await api.getTurn(turnId);
      const transcript = await follow(api, turnId, call).catch((error: unknown) => {
        if (!(error instanceof CapstanError) || error.code !== 'expired') throw error;
        return storedTranscript(api, threadId, turnId);
      });
      const isOver = transcript && !['paused', 'running'].includes(transcript.status);
      return isOver ? turnResult(transcript, { threadId, turnId }) : 'parked';
    },

    cancel: (turnId) => api.cancelTurn(turnId),
  };
}

async function follow(
  api: Capstan,
  turnId: string,
  { signal, progress }: ServedCall,
): Promise<Transcript> {
  const heartbeat = setInterval(progress, HEARTBEAT_MS, 'Still working.');
  let transcript = EMPTY_TRANSCRIPT;
  try {
    for await (const { event } of api.follow(turnId, { signal })) {
      const before = transcript;
      transcript = reduceEvent(before, event);
      const news = progressOf(event, before, transcript);
      if (news) progress(news);
    }
  } finally {
    clearInterval(heartbeat);
  }
  return transcript;
}

async function storedTranscript(
  api: Capstan,
  threadId: string,
  turnId: string,
): Promise<Transcript | undefined> {
  const messages = await allPages((page) => api.listMessages(threadId, page));
  const answers = messages.filter((message) => message.role === 'assistant');
  return answers.find((answer) => answer.turnId === turnId)?.transcript;
}
