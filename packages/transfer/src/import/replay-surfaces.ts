import { setImmediate } from 'node:timers/promises';
import {
  SHOW_SURFACE,
  type ExportedTurn,
  type PastTurn,
  type TranscriptPart,
} from '@capstan/contracts';
import { foldEntries, judgeCall, outcomeOf, setValues, type Entry } from '@capstan/surfaces';

export type Surfaces = ReturnType<typeof foldEntries>;

interface Replayed {
  parts: TranscriptPart[];
  entries: PastTurn['surfaceEntries'];
  after: Surfaces;
}

/**
 * Makes a turn's surfaces anew from its calls. A file is nobody's word for what is sound, so each call
 * is judged as a model's is. One that fails stays a call like any other, and shows nothing.
 */
export async function replaySurfaces(
  parts: TranscriptPart[],
  values: ExportedTurn['surfaceValues'],
  before: Surfaces,
): Promise<Replayed> {
  const replayed: Replayed = { parts: [...parts], entries: [], after: before };

  function record(entry: Entry, callKey: string | null): void {
    replayed.entries.push({ entry, callKey });
    replayed.after = foldEntries([entry], replayed.after);
  }

  for (const [index, part] of parts.entries()) {
    if (part.kind !== 'tool' || part.name !== SHOW_SURFACE || part.status !== 'done') continue;
    // Working out a surface takes a while, and a chat may have many.
    await setImmediate();
    const call = judgeCall(part.arguments, replayed.after, []);
    if (call.kind === 'refused') continue;
    const key = `imported/${index}`;
    record(call, key);
    replayed.parts[index] = { ...part, key, card: outcomeOf(call, replayed.after, []).card };
  }
  for (const setting of values ?? []) {
    await setImmediate();
    const surface = replayed.after.get(setting.surfaceId);
    const isSound = surface && setValues(surface, setting.values).outcome === 'set';
    if (isSound) record({ kind: 'values', ...setting }, null);
  }
  return replayed;
}
