import { useEffect, useState } from 'react';

const SETTLE_MS = 250;

/** A value of JSON as it was when it last stopped changing, so that typing asks no server. */
export function useSettled<T>(value: T): T {
  const json = JSON.stringify(value);
  const [settled, setSettled] = useState(json);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(json), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [json]);
  return JSON.parse(settled) as T;
}
