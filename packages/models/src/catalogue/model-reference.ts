import type { ProfileConfig } from '@capstan/contracts';

/** Splits `PROVIDER/MODEL` at its first slash, since a model's id may hold more. */
export function splitReference(reference: string): { provider: string; id: string } {
  const [provider = '', ...rest] = reference.split('/');
  return { provider, id: rest.join('/') };
}

/** Each model that a profile names, with the words for where it does. */
export function referencesOf(profile: ProfileConfig): { place: string; reference: string }[] {
  const places: [string, string | undefined][] = [
    [`Profile "${profile.name}"`, profile.model],
    [`The economy model of profile "${profile.name}"`, profile.economyModel],
    ...Object.entries(profile.stages).map(([stage, { model }]): [string, string | undefined] => [
      `Stage "${stage}" of profile "${profile.name}"`,
      model,
    ]),
  ];
  return places.flatMap(([place, reference]) => (reference ? [{ place, reference }] : []));
}
