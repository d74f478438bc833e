import { hash } from 'node:crypto';

const USUAL_ID = /^[\w-]{1,40}$/;
const SHORT_ID = /^[A-Za-z\d]{9}$/;

/**
 * Gives the calls of one request ids that are unique and of a form that the server takes. An id
 * depends only on the calls before it, so a growing history keeps its cached prefix.
 */
export class WireIds {
  readonly #form: RegExp;
  readonly #latest = new Map<string, string>();
  readonly #used = new Set<string>();

  constructor(short: boolean) {
    this.#form = short ? SHORT_ID : USUAL_ID;
  }

  assign(id: string): string {
    let wireId = id;
    while (!this.#form.test(wireId) || this.#used.has(wireId)) {
      wireId = hash('sha256', `${this.#used.size}/${wireId}`).slice(0, 9);
    }
    this.#used.add(wireId);
    this.#latest.set(id, wireId);
    return wireId;
  }

  /** What the newest call with this id was given. */
  find(id: string): string {
    return this.#latest.get(id) ?? id;
  }
}
