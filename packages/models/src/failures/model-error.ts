import type { Usage } from '@capstan/contracts';

/**
 * `transient` may pass by itself. `rejected` means that the request's content was refused.
 * `denied` is any other lasting failure, such as a wrong key, address or model.
 */
export type FailureKind = 'transient' | 'rejected' | 'denied';

/** The request did not fit the model's window. The figures are the provider's, if it gave them. */
export interface Overflow {
  window?: number;
  inputTokens?: number;
}

interface Details {
  kind: FailureKind;
  accepted: boolean;
  retryAfterMs?: number;
  usage?: Usage;
  overflow?: Overflow;
}

/** A dispatch that failed. Its message is fit to show to a person: bounded, and free of keys. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
  readonly kind: FailureKind;
  /** Whether the provider may have billed the call. */
  readonly accepted: boolean;
  readonly retryAfterMs?: number;
  /** What the provider had reported by the time it failed. */
  readonly usage?: Usage;
  readonly overflow?: Overflow;

  constructor(message: string, details: Details) {
    super(message);
    this.kind = details.kind;
    this.accepted = details.accepted;
    this.retryAfterMs = details.retryAfterMs;
    this.usage = details.usage;
    this.overflow = details.overflow;
  }
}
