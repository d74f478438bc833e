import type { Usage } from '@capstan/contracts';
import { type FailureKind, ModelError, type Overflow } from './model-error.ts';
import { quotable } from './quotable.ts';

interface Details {
  accepted: boolean;
  /** The provider's own words, untouched: they may hold a key. */
  words?: string;
  /** Our own sentences on what would mend it. */
  advice?: string;
  status?: number;
  retryAfterMs?: number;
  overflow?: Overflow;
}

/** A failure as it is first noticed. It may hold a key, so show only what `describe` makes of it. */
export class Fault extends Error {
  readonly kind: FailureKind;
  readonly details: Details;

  /** @param conduct What the provider did, to follow "The model provider". */
  constructor(kind: FailureKind, conduct: string, details: Details) {
    super(conduct);
    this.kind = kind;
    this.details = details;
  }

  /** Whole sentences about `subject`, without the key. */
  describe(subject: string, apiKey: string | undefined): string {
    const { advice, words = '' } = this.details;
    const quote = quotable(words, apiKey);
    const sentence = `${subject} ${this.message}${quote ? `: ${quote}` : '.'}`;
    return advice ? `${sentence} ${advice}` : sentence;
  }

  toModelError(apiKey: string | undefined, usage?: Usage): ModelError {
    const { accepted, retryAfterMs, overflow } = this.details;
    const message = this.describe('The model provider', apiKey);
    return new ModelError(message, { kind: this.kind, accepted, retryAfterMs, usage, overflow });
  }
}
