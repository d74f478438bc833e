import { ApplicationFailure, Context } from '@temporalio/activity';

const HEARTBEAT_MS = 1000;
const LOOK_AGAIN_MS = 300;

/**
 * The body of an activity, which watches over work rather than owning it. When Temporal loses sight
 * of a healthy worker, the work goes on, and the next activity joins it or waits for its lease to lapse.
 */
export async function watch<End>(
  worker: { readonly handingOver: boolean },
  attend: () => Promise<End | 'elsewhere'>,
): Promise<End> {
  const context = Context.current();
  const heartbeat = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
  try {
    for (;;) {
      const end = await Promise.race([attend(), context.cancelled]);
      if (end !== 'elsewhere') return end;
      if (worker.handingOver)
        throw ApplicationFailure.create({ message: 'This worker is stopping', category: 'BENIGN' });
      await context.sleep(LOOK_AGAIN_MS);
    }
  } finally {
    clearInterval(heartbeat);
  }
}
