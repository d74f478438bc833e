import {
  CHECK_SAVED_QUERY,
  DATA_CHECK_MS,
  TEST_SOURCE,
  type SavedQueryCheck,
  type SourceLogin,
  type SourceReport,
} from '@capstan/contracts';
import { checkSavedQuery, Queries, type QueryProblem } from '@capstan/data';
import { Controller } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';

@Controller()
export class DataController {
  constructor(private readonly queries: Queries) {}

  @MessagePattern(CHECK_SAVED_QUERY.subject)
  async check(
    @Payload({ schema: CHECK_SAVED_QUERY.payload }) check: SavedQueryCheck,
  ): Promise<QueryProblem | { ok: true }> {
    const signal = AbortSignal.timeout(DATA_CHECK_MS);
    return (await checkSavedQuery(this.queries, check, signal)) ?? { ok: true };
  }

  @MessagePattern(TEST_SOURCE.subject)
  async test(@Payload({ schema: TEST_SOURCE.payload }) login: SourceLogin): Promise<SourceReport> {
    const tables = await this.queries.tablesOf({ login }, AbortSignal.timeout(DATA_CHECK_MS));
    return 'problem' in tables
      ? { ok: false, problem: tables.problem }
      : { ok: true, tables: tables.length };
  }
}
