import { InputError } from '../api/errors.ts';

/**
 * An entry is replaced whole, so a form's edits are laid over the entry as it is now. That keeps
 * whatever someone else changed while the form was open.
 */
export function withEdits<Fields extends object>(
  now: Fields,
  opened: Fields,
  edited: Fields,
): Fields {
  return { ...now, ...editsOf(opened, edited) };
}

/** The fields that differ from how the form was opened. */
export function editsOf<Fields extends object>(opened: Fields, edited: Fields): Partial<Fields> {
  const keys = Object.keys(edited) as (keyof Fields)[];
  const changed = keys.filter((key) => JSON.stringify(edited[key]) !== JSON.stringify(opened[key]));
  return Object.fromEntries(changed.map((key) => [key, edited[key]])) as Partial<Fields>;
}

/** Saving must neither replace an entry that is meant to be new, nor bring a removed one back. */
export function ensureAsOpened(what: string, name: string, stored?: object, opened?: object): void {
  if (stored && !opened) throw new InputError(`There is already ${what} “${name}”.`);
  if (opened && !stored) throw new InputError(`Someone has removed “${name}” meanwhile.`);
}

/** A number as its field holds it. Blank stands for none. */
export function typed(amount: number | null | undefined): string {
  return String(amount ?? '');
}

export function amountOf(text: string): number | undefined {
  return text.trim() === '' ? undefined : Number(text);
}
