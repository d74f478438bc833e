import { hash } from 'node:crypto';
import type { ResolvedModel } from '@capstan/contracts';

/** Names the model too, because one router's models refuse each other's signatures. */
export function authorOf({ provider, baseUrl, id }: ResolvedModel): string {
  return hash('sha256', JSON.stringify([provider, baseUrl, id]), 'base64url').slice(0, 16);
}
