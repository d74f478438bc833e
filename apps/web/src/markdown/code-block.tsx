import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import { common, createLowlight } from 'lowlight';
import { memo, type ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { CopyButton } from '../ui/copy-button.tsx';

// Highlighting runs again for each new piece of a block, and would stall the page on a huge one.
const LONGEST_HIGHLIGHTED = 30_000;

const highlighter = createLowlight(common);

interface CodeBlockProps {
  code: string;
  language?: string;
}

export const CodeBlock = memo(function CodeBlock({ code, language }: CodeBlockProps): ReactNode {
  return (
    <figure dir="ltr" className="overflow-hidden rounded-xl border bg-sunken">
      <figcaption className="flex items-center justify-between ps-3.5 pe-1.5 pt-1.5 text-xs text-ink-faint">
        <span className="truncate">{language ?? 'text'}</span>
        <CopyButton text={code} label="Copy code" />
      </figcaption>
      <pre
        tabIndex={0}
        className="overflow-x-auto px-3.5 pt-1 pb-3.5 text-small leading-relaxed -outline-offset-2"
      >
        <code>{highlight(code, language)}</code>
      </pre>
    </figure>
  );
});

export function highlight(code: string, language: string | undefined): ReactNode {
  if (!language || !highlighter.registered(language) || code.length > LONGEST_HIGHLIGHTED) {
    return code;
  }
  return toJsxRuntime(highlighter.highlight(language, code), { Fragment, jsx, jsxs });
}
