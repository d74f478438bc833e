import { isNestedBeyond } from '@capstan/contracts';
import jsonPatch, { type Operation } from 'fast-json-patch';
import type { StateEvent } from './remote-event.ts';

const MAX_CHARACTERS = 1_000_000;
const MAX_DEPTH = 100;

/** The state that an AG-UI server has its client keep, and send back with the next run. */
export class SharedState {
  /** Undefined once it is lost, until a snapshot replaces it. */
  #value: unknown;
  #copied = 0;

  constructor(value: unknown) {
    this.#value = structuredClone(value);
  }

  /** Undefined if a change did not apply, or if it is too large to keep. */
  get value(): unknown {
    const value = this.#value;
    if (value === undefined || isNestedBeyond(value, MAX_DEPTH)) return undefined;
    return JSON.stringify(value).length > MAX_CHARACTERS ? undefined : value;
  }

  /** Never throws: an answer is worth having even if its state is not. */
  change(event: StateEvent): void {
    if (event.type === 'STATE_SNAPSHOT') {
      this.#value = event.snapshot ?? {};
      return;
    }
    try {
      for (const operation of event.delta as Operation[]) this.#apply(operation);
    } catch {
      this.#value = undefined;
    }
  }

  #apply(operation: Operation): void {
    if (this.#value === undefined) return;
    // The library follows inherited keys too, and would write to what all objects share.
    const pointers = [operation.path, 'from' in operation ? operation.from : ''];
    if (!pointers.every((pointer) => staysWithin(this.#value, pointer)))
      throw new RangeError('A path leads out of the state.');
    if (operation.op === 'copy') {
      // A few dozen copies of the whole would fill any memory.
      this.#copied += JSON.stringify(
        jsonPatch.getValueByPointer(this.#value, operation.from),
      ).length;
      if (this.#copied > MAX_CHARACTERS) throw new RangeError('Too much was copied.');
    }
    this.#value = jsonPatch.applyOperation(this.#value, operation).newDocument;
  }
}

function staysWithin(root: unknown, pointer: string): boolean {
  let value = root;
  for (const key of pointer.split('/').slice(1).map(jsonPatch.unescapePathComponent)) {
    if (typeof value !== 'object' || value === null) return false;
    if (key in value && !Object.prototype.propertyIsEnumerable.call(value, key)) return false;
    value = (value as Record<string, unknown>)[key];
  }
  return true;
}
