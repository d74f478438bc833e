export { messageOf } from '@capstan/contracts';

/** The start of a text that someone else wrote, on one line, for quoting in a sentence. */
export function excerpt(text: string, maxLength = 500): string {
  const start = text.slice(0, maxLength).toWellFormed().replaceAll(/\s+/g, ' ').trim();
  return text.length > maxLength ? `${start}…` : start;
}

export function sentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}
