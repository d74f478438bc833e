import {
  allParts,
  joinContinued,
  shownMessage,
  type Exchange,
  type FileRef,
  type SharedMessage,
  type Transcript,
} from '@capstan/contracts';
import { foldEntries, type Entry } from '@capstan/surfaces';

/**
 * What a colleague sees of a branch. Thoughts and the tools' calls stay private, since they hold more
 * of the owner's data than the answers that the owner has read.
 */
export function sharedMessages(exchanges: Exchange[], surfaceEntries: Entry[]): SharedMessage[] {
  const surfacesAt = Map.groupBy(foldEntries(surfaceEntries).values(), ({ id }) =>
    exchanges.findLast(({ transcript }) => changesSurface(transcript, id)),
  );
  return exchanges.flatMap((exchange): SharedMessage[] => {
    const { message, origin, transcript } = exchange;
    const texts = joinContinued(transcript.parts).flatMap((part) =>
      part.kind === 'text' && part.text.trim() ? [part.text] : [],
    );
    const pictures = picturesOf(transcript);
    return [
      { role: 'user', text: shownMessage(message, origin) },
      {
        role: 'assistant',
        text: texts.join('\n\n'),
        status: transcript.status,
        pictures: pictures.length > 0 ? pictures : undefined,
        surfaces: surfacesAt.get(exchange),
      },
    ];
  });
}

function changesSurface(transcript: Transcript, id: string): boolean {
  return allParts(transcript).some(
    (part) =>
      part.kind === 'tool' &&
      part.card?.kind === 'surface' &&
      part.card.surfaces.some(({ surfaceId }) => surfaceId === id),
  );
}

/** The last version of each. */
function picturesOf(transcript: Transcript): FileRef[] {
  const made = allParts(transcript).flatMap((part) => (part.kind === 'tool' && part.files) || []);
  const pictures = made.filter(({ path }) => /\.(png|jpe?g|gif|webp)$/i.test(path));
  return [...new Map(pictures.map((picture) => [picture.path, picture])).values()];
}
