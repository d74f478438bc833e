import { printable } from './printable.ts';

/** Each line of others' text gets a bar, so that none can pass for a line of Capstan's own. */
export function block(heading: string, texts: string[]): string {
  const lines = texts.flatMap((text) => text.split('\n')).map((line) => `  │ ${line}`);
  return printable([heading, ...lines].join('\n'));
}
