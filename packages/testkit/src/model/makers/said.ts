/** What a model says, for any maker's wire. */
export interface Said {
  /** Signed with `signature`, unless that is absent. */
  thinking?: string;
  signature?: string;
  text?: string;
  /** Arguments are sent as they are, valid or not. */
  calls?: { name: string; args: string }[];
  finish?: 'stop' | 'length' | 'filtered';
}

export type MakerEvent = Record<string, unknown>;

/** Every stream reports 100 tokens in, 60 of them cached, and 30 out, 20 of them thinking. */
export const COUNTS = { input: 100, cached: 60, output: 30, thinking: 20 };

export const ANSWERED_BY = 'the-model-that-answered';

export function halves(text: string): string[] {
  return [text.slice(0, text.length / 2), text.slice(text.length / 2)];
}
