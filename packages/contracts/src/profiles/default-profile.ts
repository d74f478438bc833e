import type { ProfileConfig } from './profile-config.ts';

/** The name that makes a profile the default while none is marked. */
export const DEFAULT_PROFILE = 'default';

/** The profile of every agent that names none. Being derived, there is always exactly one. */
export function defaultProfile<Profile extends Pick<ProfileConfig, 'name' | 'default'>>(
  profiles: Profile[],
): Profile | undefined {
  return (
    profiles.find((profile) => profile.default) ??
    profiles.find(({ name }) => name === DEFAULT_PROFILE) ??
    profiles[0]
  );
}
