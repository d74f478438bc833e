import { clsx } from 'clsx';
import { Code, Maximize2, Minimize2, Workflow } from 'lucide-react';
import { useTheme } from 'next-themes';
import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { CodeBlock } from './code-block.tsx';
import { drawDiagram, type Drawing } from './draw-diagram.ts';

/** A block of Mermaid. It is shown as code until it is drawn, and if it cannot be. */
export function Diagram({ source }: { source: string }): ReactNode {
  const isDark = useTheme().resolvedTheme === 'dark';
  const [outcome, setOutcome] = useState<Drawing | { fault: string }>();

  useEffect(() => {
    let isWanted = true;
    void drawDiagram(source, isDark)
      .catch((error: unknown) => ({ fault: faultOf(error) }))
      .then((drawn) => isWanted && setOutcome(drawn));
    return () => {
      isWanted = false;
    };
  }, [source, isDark]);

  if (outcome && 'url' in outcome) return <Figure source={source} drawing={outcome} />;
  return (
    <div className="space-y-1.5">
      <CodeBlock code={source} language="mermaid" />
      {outcome && (
        <p role="note" className="text-small wrap-anywhere text-ink-faint">
          This diagram could not be drawn. {outcome.fault}
        </p>
      )}
    </div>
  );
}

function Figure({ source, drawing }: { source: string; drawing: Drawing }): ReactNode {
  const [showsSource, setShowsSource] = useState(false);
  const [isFullSize, setIsFullSize] = useState(false);
  return (
    <figure dir="ltr" className="overflow-hidden rounded-xl border bg-raised">
      <figcaption className="flex items-center ps-3.5 pe-1.5 pt-1.5 text-xs text-ink-faint">
        <span className="me-auto">mermaid</span>
        {!showsSource && (
          <IconButton
            size="smallIcon"
            icon={isFullSize ? Minimize2 : Maximize2}
            label={isFullSize ? 'Fit the diagram' : 'Enlarge the diagram'}
            onClick={() => setIsFullSize(!isFullSize)}
          />
        )}
        <IconButton
          size="smallIcon"
          icon={showsSource ? Workflow : Code}
          label={showsSource ? 'Show the diagram' : 'Show the source'}
          onClick={() => setShowsSource(!showsSource)}
        />
        <CopyButton text={source} label="Copy code" />
      </figcaption>
      <div tabIndex={0} className="overflow-x-auto px-3.5 pt-1 pb-3.5 -outline-offset-2">
        {showsSource ? (
          <pre className="text-small leading-relaxed">{source}</pre>
        ) : (
          <img
            src={drawing.url}
            alt="Diagram"
            width={drawing.width}
            height={drawing.height}
            className={clsx(
              'mx-auto h-auto',
              isFullSize ? 'max-w-none' : 'max-h-140 object-contain',
            )}
          />
        )}
      </div>
    </figure>
  );
}

/** Mermaid's errors come from its own frame, so they are no `Error` of this page. */
function faultOf(error: unknown): string {
  const { message = '' } = error as Partial<Error>;
  if (message.startsWith('No diagram type')) return 'Its first line names no kind of diagram.';
  return message.split('\n', 1).join().replace(/:$/, '.');
}
