import { setValues } from './controls.ts';
import { patch, pruned, type Surfaces } from './patch.ts';
import type { Entry } from './surface.ts';

/** The surfaces that a branch's entries lead to, oldest first. `before` is the fold of earlier ones. */
export function foldEntries(entries: Entry[], before: Surfaces = new Map()): Surfaces {
  return entries.reduce(withEntry, before);
}

// Each entry was checked against those before it when it was recorded.
function withEntry(before: Surfaces, entry: Entry): Surfaces {
  switch (entry.kind) {
    case 'refused':
      return before;
    case 'accepted': {
      const patched = patch(before, entry.messages);
      if ('refusal' in patched) return before;
      const after = new Map(patched.surfaces);
      for (const [id, surface] of after)
        if (surface !== before.get(id)) after.set(id, pruned(surface));
      return after;
    }
    case 'values': {
      const surface = before.get(entry.surfaceId);
      const setting = surface && setValues(surface, entry.values);
      if (setting?.outcome !== 'set') return before;
      return new Map(before).set(entry.surfaceId, setting.surface);
    }
  }
}
