import type { FileRef, Reading, TableProfile } from '@capstan/client';
import { describeCount } from '../cost/figures.ts';

const UNITS = ['kB', 'MB', 'GB', 'TB'];

export function describeSize(bytes: number): string {
  if (bytes < 1024) return counted(bytes, 'byte');
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), UNITS.length);
  const amount = bytes / 1024 ** power;
  return `${Number(amount.toFixed(amount < 10 ? 1 : 0))} ${UNITS[power - 1]}`;
}

export function counted(count: number, noun: string): string {
  return `${describeCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function describeShape({ rows, columns }: TableProfile): string {
  return `${counted(rows, 'row')} × ${counted(columns.length, 'column')}`;
}

/** Such as `12 rows × 3 columns · 4 kB`. */
export function describeFile({ size }: FileRef, reading: Reading | undefined): string {
  return [reading && describeContent(reading), describeSize(size)].filter(Boolean).join(' · ');
}

function describeContent(reading: Reading): string | undefined {
  switch (reading.kind) {
    case 'tables': {
      const [first, second] = reading.tables;
      return first && !second ? describeShape(first) : counted(reading.tables.length, 'table');
    }
    case 'document':
      return counted(reading.pages, 'page') + (reading.characters === 0 ? ', no text' : '');
    case 'image':
      return `${reading.width} × ${reading.height}`;
    case 'unreadable':
      return 'Not readable';
    case 'other':
      return undefined;
  }
}

/** What the reader assumed, left out or could not do. */
export function notesOf(reading: Reading | undefined): string[] {
  if (!reading || reading.kind === 'other') return [];
  return reading.kind === 'unreadable' ? [reading.reason] : reading.notes;
}

/** A note about something that the person can settle names the upload's option for it. */
export function isOpenQuestion(note: string): boolean {
  return /\b(dateOrder|decimalMark)\b/.test(note);
}

/** Only a guess at what to try. The server goes by the content, and sends nothing else as an image. */
export function isPicture({ path }: FileRef): boolean {
  return /\.(png|jpe?g|gif|webp)$/i.test(path);
}
