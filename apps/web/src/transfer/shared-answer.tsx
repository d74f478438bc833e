import type { SharedMessage, TurnStatus } from '@capstan/client';
import type { Surface } from '@capstan/surfaces';
import { useMemo, type ReactNode } from 'react';
import { FileScopeContext, TurnFilesContext, type FileScope } from '../files/file-scope.ts';
import { Picture } from '../files/picture.tsx';
import { Markdown } from '../markdown/markdown.tsx';
import { useWorkspace } from '../session/session.tsx';
import { Badge } from '../ui/badge.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { SharedSurface } from './shared-surface.tsx';

const ENDINGS: Partial<Record<TurnStatus, string>> = {
  cancelled: 'Stopped',
  partial: 'Ended early',
  failed: 'Failed',
};

export function SharedAnswer(props: { shareId: string; message: SharedMessage }): ReactNode {
  const { shareId, message } = props;
  const { text, status = 'completed', pictures = [], surfaces = [] } = message;
  const { shares } = useWorkspace().client;
  const scope = useMemo(
    (): FileScope => ({
      files: [],
      urlOf: ({ id }) => shares.pictureUrl(shareId, id),
      showDetails: () => {},
    }),
    [shares, shareId],
  );
  // A picture that the text shows needs no second place.
  const unplaced = pictures.filter(({ path }) => !text.includes(`${path})`));
  return (
    <article aria-label="Answer" className="flex flex-col gap-2.5">
      {surfaces.map((surface) => (
        <SharedSurface key={surface.id} shared={surface as Surface} />
      ))}
      <FileScopeContext value={scope}>
        <div className="flex flex-wrap items-start gap-2 empty:hidden">
          {unplaced.map((file) => (
            <Picture key={file.id} file={file} />
          ))}
        </div>
        <TurnFilesContext value={pictures}>
          <Markdown text={text} />
        </TurnFilesContext>
      </FileScopeContext>
      <footer className="-ms-1.5 flex min-h-7 items-center gap-2">
        {text && <CopyButton text={text} label="Copy answer" />}
        {ENDINGS[status] && <Badge>{ENDINGS[status]}</Badge>}
      </footer>
    </article>
  );
}
