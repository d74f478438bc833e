import {
  joinContinued,
  shownMessage,
  turnText,
  type Exchange,
  type ExportedPart,
  type ExportedTurn,
  type TranscriptPart,
} from '@capstan/contracts';

type StoredTurn = Pick<Exchange, 'message' | 'transcript' | 'origin'> &
  Pick<ExportedTurn, 'id' | 'parentId' | 'createdAt' | 'status' | 'files' | 'surfaceValues'>;

/** What was said in a turn, without the ids and providers' data that mean something only here. */
export function exportTurn(turn: StoredTurn): ExportedTurn {
  const { id, parentId, createdAt, files, status, transcript, surfaceValues } = turn;
  const parts = joinContinued(transcript.parts).flatMap(exportPart);
  return {
    id,
    parentId,
    createdAt,
    message: shownMessage(turn.message, turn.origin),
    ...(files?.length && { files }),
    status,
    answer: turnText(transcript),
    ...(parts.some(({ kind }) => kind !== 'text') && { parts }),
    ...(surfaceValues?.length && { surfaceValues }),
    ...(transcript.error && { error: transcript.error }),
  };
}

export function partsOf({ answer, parts }: ExportedTurn): ExportedPart[] {
  return parts ?? (answer ? [{ kind: 'text', text: answer }] : []);
}

function exportPart(part: TranscriptPart): ExportedPart[] {
  switch (part.kind) {
    case 'text':
    case 'reasoning':
      return [{ kind: part.kind, text: part.text }];
    case 'notice':
      return [{ kind: 'notice', code: part.code, text: part.text }];
    case 'tool': {
      const { name, result, card } = part;
      const outlines = card?.kind === 'surface' ? card.surfaces.map(({ outline }) => outline) : [];
      const shown = outlines.join('\n\n').trim() || undefined;
      const status =
        part.status === 'running' || part.status === 'waiting' ? 'unknown' : part.status;
      return [{ kind: 'tool', name, arguments: part.arguments, status, result, shown }];
    }
  }
}
