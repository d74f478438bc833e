import type { Database } from '../database/database.ts';

export class Reports {
  constructor(readonly database: Database) {}
}
