import type { AuditEntry, AuditFilter } from '@capstan/contracts';
import { writeSheet, type Cell } from '@capstan/service';
import type { Store } from '@capstan/store';

const PAGE_ENTRIES = 1000;

const COLUMNS: Record<keyof AuditEntry, (entry: AuditEntry) => Cell> = {
  id: ({ id }) => Number(id),
  at: ({ at }) => new Date(at),
  action: ({ action }) => action,
  userId: ({ userId }) => userId,
  userName: ({ userName }) => userName,
  agent: ({ agent }) => agent,
  subject: ({ subject }) => subject,
  digest: ({ digest }) => digest,
  outcome: ({ outcome }) => outcome,
  turnId: ({ turnId }) => turnId,
  callId: ({ callId }) => callId,
  detail: ({ detail }) => detail && JSON.stringify(detail),
  agentId: ({ agentId }) => agentId,
};

/** The matching entries as CSV, newest first. Only one page is in memory at a time. */
export function auditSheet(store: Store, filter: AuditFilter): AsyncGenerator<string> {
  async function* pages(): AsyncGenerator<Cell[][]> {
    let cursor: string | undefined;
    do {
      const { items, next } = await store.audit.list({ ...filter, cursor, limit: PAGE_ENTRIES });
      yield items.map((entry) => Object.values(COLUMNS).map((cellOf) => cellOf(entry)));
      cursor = next ?? undefined;
    } while (cursor);
  }
  return writeSheet(Object.keys(COLUMNS), pages());
}
