import { sharePath, type ShareLink } from '@capstan/client';

/** By the address at which this person reaches Capstan, which the server may not know. */
export function shareUrl({ id }: ShareLink): string {
  return location.origin + sharePath(id);
}
