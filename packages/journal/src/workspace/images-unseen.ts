import { clip, type Notice } from '@capstan/contracts';

const NAMES_CHARACTERS = 300;

export function imagesUnseen(paths: string[], cause: string): Notice {
  const names = clip(paths.join(', '), NAMES_CHARACTERS);
  return { code: 'images_unseen', text: `The model could not see ${names}: ${cause}.` };
}
