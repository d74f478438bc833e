import type { Column, SqlValue } from '@capstan/contracts';

const FLOATING = /^(?:DOUBLE|FLOAT)$/;
const EXACT = /^(?:U?(?:TINY|SMALL|BIG|HUGE)INT|U?INTEGER|BIGNUM|DECIMAL(?:\(\d+,\d+\))?)$/;

/** Turns an engine's text into the JSON value that stands for it, wherever one does. */
export function readerOf({ type }: Column): (text: string) => SqlValue {
  if (type === 'BOOLEAN') return (text) => text.startsWith('t');
  if (FLOATING.test(type)) return floating;
  return EXACT.test(type) ? exact : (text) => text;
}

function floating(text: string): SqlValue {
  const number = Number(text.replace(/inf$/, 'Infinity'));
  return Number.isFinite(number) ? number : String(number);
}

function exact(text: string): SqlValue {
  const number = Number(text);
  const digits = text.includes('.') ? text.replace(/\.?0*$/, '') : text;
  return String(number) === digits && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : text;
}
