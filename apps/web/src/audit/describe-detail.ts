import type { AuditEntry, KeyChange } from '@capstan/client';

export type Line = [label: string, text: string];

/** An entry's detail as labelled lines. */
export function describeDetail({ action, detail }: Pick<AuditEntry, 'action' | 'detail'>): Line[] {
  if (/^(?:config|dataset)\./.test(action) && Array.isArray(detail?.changes)) {
    return (detail.changes as KeyChange[]).map((change) => [change.key, describeChange(change)]);
  }
  return Object.entries(detail ?? {}).map(([key, value]) => [labelOf(key), describeValue(value)]);
}

function describeChange({ from, to, added, removed }: KeyChange): string {
  if (added && removed) {
    const parts = Object.entries({ added, removed }).filter(([, items]) => items.length > 0);
    return parts.map(([how, items]) => `${how} ${describeValue(items)}`).join('; ') || 'reordered';
  }
  if (to === undefined) return from === undefined ? 'value not recorded' : `was ${from}`;
  return from === undefined ? String(to) : `${from} → ${to}`;
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return value.map(describeValue).join(', ') || 'none';
  if (typeof value === 'string') return value;
  if (value === null) return 'none';
  if (typeof value !== 'object') return JSON.stringify(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${describeValue(inner)}`)
    .join(' · ');
}

function labelOf(key: string): string {
  const words = key.replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
