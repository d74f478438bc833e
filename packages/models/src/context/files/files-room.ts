import type { ProfileSnapshot } from '@capstan/contracts';
import { MAX_IMAGES } from '../../chat/shown-images.ts';
import { IMAGE_TOKENS } from '../count/count-tokens.ts';
import { ASSUMED_ROOM } from '../fit/fit-prompt.ts';

/** What the files of one message may take. All but `images` count characters. */
export interface FilesRoom {
  receipts: number;
  /** For the text of all documents, and of one. */
  text: number;
  document: number;
  images: number;
}

const MOST_CHARACTERS = { receipts: 12_000, text: 24_000, document: 12_000 };

// A message is never cut, so together these must leave room even where a character is a token.
const WINDOW_SHARES = { receipts: 0.2, text: 0.25, images: 0.25 };

export function filesRoom({ models, stages }: ProfileSnapshot): FilesRoom {
  const window = Math.min(
    ...[stages.direct, stages.worker].map(
      ({ model }) => models[model]?.contextWindow ?? ASSUMED_ROOM,
    ),
  );
  const images = Math.round((window * WINDOW_SHARES.images) / IMAGE_TOKENS.likely);
  return {
    receipts: Math.min(MOST_CHARACTERS.receipts, window * WINDOW_SHARES.receipts),
    text: Math.min(MOST_CHARACTERS.text, window * WINDOW_SHARES.text),
    document: MOST_CHARACTERS.document,
    images: Math.min(MAX_IMAGES, images),
  };
}
