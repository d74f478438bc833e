import { setTimeout as sleep } from 'node:timers/promises';
import { allPages, CapstanError, type Capstan } from '@capstan/client';
import {
  describeIssues,
  EMPTY_TRANSCRIPT,
  followUpOf,
  leadsToFollowUp,
  nameAddressees,
  newTurnSchema,
  reduceEvent,
  type AgentSummary,
  type FollowUpStanding,
  type Hop,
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
const POLL_MS = 250;
const MOST_HOPS = 100;

export const agentArgumentsSchema = z.strictObject({
  message: newTurnSchema.shape.message.describe('What to say to the agent.'),
  threadId: z
    .string()
    .optional()
    .describe('The threadId of an earlier result, to continue that conversation.'),
});

/** A message to an agent, as a turn like any other. If that hands work off, its follow-up ends the job. */
export function turnJob(agent: AgentSummary, { me, api }: Caller, store: Store): Job {
  // From the store, since polling the API would use up the caller's rate limit.
  async function hopsOf(turnId: string): Promise<Hop[]> {
    const turn = await store.turns.find(me, turnId);
    return turn ? (await store.hops.list(turn.threadId, { turnId, limit: MOST_HOPS })).items : [];
  }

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

    async start(threadId, idempotencyKey, { args, traceparent }) {
      const { message } = agentArgumentsSchema.parse(args);
      // A model wrote it, perhaps from a tool's output. The release before memory refuses the option.
      const withoutLearning = agent.memory || undefined;
      const options = { idempotencyKey, traceparent, withoutLearning };
      return (await api.send(threadId, message, options)).turnId;
    },

    async advance(turnId, call) {
      const { threadId } = await api.getTurn(turnId);
      const ids = { threadId, turnId };
      const asking = await endOf(api, ids, call);
      if (!asking) return 'parked';
      if (!leadsToFollowUp(asking)) {
        await store.threads.markRead(threadId);
        return turnResult([asking], ids);
      }

      const followUp = await awaitFollowUp(() => hopsOf(turnId), call);
      if (followUp.status === 'none') return turnResult([{ ...asking, status: 'cancelled' }], ids);
      if (followUp.status !== 'admitted') return 'parked';
      const lastIds = { threadId, turnId: followUp.turnId };
      const last = await endOf(api, lastIds, call);
      if (!last) return 'parked';
      await store.threads.markRead(threadId);
      return turnResult([asking, last], lastIds);
    },

    async dependsOn(turnId) {
      const followUp = followUpOf(await hopsOf(turnId));
      if (followUp.status === 'admitted') return [followUp.turnId];
      return followUp.status === 'paused' ? followUp.turnIds : [];
    },

    cancel: (turnId) => api.cancelTurn(turnId),
  };
}

/** Undefined if the turn waits for a person. */
async function endOf(
  api: Capstan,
  { threadId, turnId }: { threadId: string; turnId: string },
  call: ServedCall,
): Promise<Transcript | undefined> {
  const transcript = await follow(api, turnId, call).catch((error: unknown) => {
    if (!(error instanceof CapstanError) || error.code !== 'expired') throw error;
    return storedTranscript(api, threadId, turnId);
  });
  return transcript && !['paused', 'running'].includes(transcript.status) ? transcript : undefined;
}

async function awaitFollowUp(
  read: () => Promise<Hop[]>,
  { signal, progress }: ServedCall,
): Promise<FollowUpStanding> {
  for (let polls = 0; ; polls++) {
    const hops = await read();
    const followUp = followUpOf(hops);
    if (followUp.status !== 'pending') return followUp;
    if (polls % (HEARTBEAT_MS / POLL_MS) === 0) progress(`Waiting for ${nameAddressees(hops)}.`);
    await sleep(POLL_MS, undefined, { signal });
  }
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
