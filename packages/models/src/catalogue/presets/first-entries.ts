import type { Catalogue } from '@capstan/contracts';

type Entries = Pick<Catalogue, 'providers' | 'profiles'>;

/** Those of the environment's entries that undo nothing that a person did. */
export function firstEntries(
  current: Catalogue,
  removed: ReadonlySet<string>,
  found: Entries,
): Entries {
  const providers = found.providers.filter(
    ({ name }) =>
      !removed.has(`providers/${name}`) &&
      !current.providers.some((provider) => provider.name === name),
  );
  // A key that appears later must not take the place of a model that someone chose.
  if (current.providers.length > 0) return { providers, profiles: [] };
  const profiles = found.profiles.map((profile) => {
    const stored = current.profiles.find(({ name }) => name === profile.name);
    return stored ? Object.assign({}, stored, { model: profile.model }) : profile;
  });
  return { providers, profiles };
}
