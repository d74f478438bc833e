import { clip, messageOf, unlessAborted, withDetails } from '@capstan/contracts';
import { networkAdvice } from '@capstan/outbound';

const MAX_DETAILS = 500;

/** Capstan's own words, kept apart from whatever a stranger could have written. */
export class WebFailure extends Error {
  constructor(own: string, fromOutside?: string) {
    super(withDetails(own, fromOutside && clip(fromOutside, MAX_DETAILS)));
  }
}

interface Bounds {
  /** What is being read, as a sentence begins. */
  subject: string;
  timeoutMs: number;
  signal: AbortSignal;
}

/** Runs `work` under one deadline. However it fails, the error is a `WebFailure`. */
export async function bounded<T>(
  { subject, timeoutMs, signal }: Bounds,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = AbortSignal.timeout(timeoutMs);
  const either = AbortSignal.any([signal, deadline]);
  try {
    return await unlessAborted(work(either), either);
  } catch (error) {
    if (signal.aborted) throw new WebFailure('The call was stopped.');
    if (deadline.aborted) {
      throw new WebFailure(`${subject} could not be read within ${timeoutMs / 1000} seconds.`);
    }
    if (error instanceof WebFailure) throw error;
    const advice = networkAdvice(error);
    throw advice
      ? new WebFailure(`${subject} could not be reached. ${advice.text}`)
      : new WebFailure(`${subject} could not be read.`, rootCause(error));
  }
}

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause ? rootCause(error.cause) : messageOf(error);
}
