import type { ToolListing } from './tool.ts';

export const DELEGATE = 'sandbox__delegate';

/** What the gateway has cleared a sub-agent for. `problems` says why tools named for it are withheld. */
export interface Delegation extends ToolListing {
  task: string;
}

/** Where the delegation of the call `callKey` is on record. It stands in for the turn's listing. */
export function delegationKey(callKey: string): string {
  return `${callKey}/read/tools`;
}

/** The key of the delegating call, if `key` is that of a sub-agent's call. Its keys go on from there. */
export function delegatorOf(key: string): string | undefined {
  return /^(.*\/tool\/\d+)\/model\/\d+(?:\/|$)/.exec(key)?.[1];
}
