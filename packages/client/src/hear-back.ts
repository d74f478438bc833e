import { followUpOf, type Hop, type Page } from '@capstan/contracts';
import { replyOf, type Reply } from './ask.ts';
import { backOff } from './back-off.ts';
import { isRefusal } from './errors.ts';
import { path, withQuery, type Transport } from './transport.ts';

export async function hearBack(
  transport: Transport,
  threadId: string,
  turnId: string,
  signal?: AbortSignal,
): Promise<Reply | undefined> {
  // One page has all that a turn can make.
  const hopsPath = withQuery(path`/threads/${threadId}/handoffs`, { turnId });
  for (let looks = 1; ; looks++) {
    try {
      const { items } = await transport.json<Page<Hop>>('GET', hopsPath, { signal });
      const followUp = followUpOf(items);
      if (followUp.status === 'none') return undefined;
      if (followUp.status === 'admitted') return await replyOf(transport, followUp.turnId, signal);
      if (followUp.status === 'paused') {
        const reply = await replyOf(transport, followUp.turnIds[0], signal);
        if (reply.status === 'paused') return reply;
      }
      await backOff(looks, signal);
    } catch (error) {
      if (isRefusal(error) || signal?.aborted) throw error;
      await backOff(looks, signal, error);
    }
  }
}
