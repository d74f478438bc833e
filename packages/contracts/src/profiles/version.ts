import type { ProfileConfig } from './profile-config.ts';

/** What a version fixes. Whether a profile is the default, or disabled, is no part of that. */
export type ProfileSettings = Omit<ProfileConfig, 'version' | 'default' | 'disabled'>;

export interface ProfileVersion {
  version: number;
  createdAt: string;
  /** The name of the person who made it. Null if Capstan did. */
  author: string | null;
  settings: ProfileSettings;
}
