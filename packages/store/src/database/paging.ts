import type { Page, PageQuery } from '@capstan/contracts';
import { isId } from './text.ts';

export class InvalidCursorError extends Error {
  override readonly name = 'InvalidCursorError';

  constructor() {
    super('cursor: must be the `next` of an earlier page of this list');
  }
}

/** Makes a page of rows that were fetched with `limit + 1`. */
export function pageOf<Row, Item>(
  rows: Row[],
  limit: number,
  { item, cursor }: { item: (row: Row) => Item; cursor: (row: Row) => string },
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(item), next: last ? cursor(last) : null };
}

/** One page of a list that is at hand as a whole. */
export function pageOfList<Item>(list: Item[], { cursor, limit }: PageQuery): Page<Item> {
  const rest = [...list.entries()].slice(positionCursor(cursor) + 1);
  return pageOf(rest, limit, { item: ([, item]) => item, cursor: ([at]) => String(at) });
}

/** Reads the cursor of a list that is ordered by a whole number. */
export function positionCursor(cursor: string | undefined): number {
  if (cursor === undefined) return -1;
  if (!/^\d{1,15}$/.test(cursor)) throw new InvalidCursorError();
  return Number(cursor);
}

/** The same, for a list that has the highest number first. */
export function positionBefore(cursor: string | undefined): number {
  return cursor === undefined ? Number.MAX_SAFE_INTEGER : positionCursor(cursor);
}

export function writeTimeCursor(time: Date, id: string): string {
  return `${time.getTime()}_${id}`;
}

/** Reads the cursor of a list that is ordered by a time, and then by id. */
export function timeCursor(cursor: string | undefined): { time: Date; id: string } | undefined {
  if (cursor === undefined) return undefined;
  const [, time, id = ''] = /^(\d{1,13})_(.*)$/.exec(cursor) ?? [];
  if (!isId(id)) throw new InvalidCursorError();
  return { time: new Date(Number(time)), id };
}

/** Prisma's arguments for one page of a list in the order of creation. */
export function oldestFirst(cursor: string | undefined, limit: number): OldestFirst {
  const after = timeCursor(cursor);
  return {
    where: after
      ? { OR: [{ createdAt: { gt: after.time } }, { createdAt: after.time, id: { gt: after.id } }] }
      : {},
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    take: limit + 1,
  };
}

interface OldestFirst {
  where: { OR?: { createdAt: Date | { gt: Date }; id?: { gt: string } }[] };
  orderBy: [{ createdAt: 'asc' }, { id: 'asc' }];
  take: number;
}
