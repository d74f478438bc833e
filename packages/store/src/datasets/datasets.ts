import type { Database } from '../database/database.ts';

export class Datasets {
  constructor(readonly database: Database) {}
}
