import type { BudgetRequest } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { fenceArguments, type Barrier, type Fence } from '../jobs/fence.ts';

export interface BudgetPlea {
  /** Of the model call that could not be afforded. */
  callKey: string;
  request: BudgetRequest;
  /** How long the person has to answer. Null if nobody is there. */
  lifeSeconds: number | null;
  /** It is granted without a person unless the job has had this many automatic grants. */
  automaticTimes: number;
}

/** `id` and `reason` are those of the interrupt, which may be one that was opened earlier. */
export type BudgetAnswer =
  | { outcome: 'open' | 'approved' | 'denied' | 'expired'; id: string; reason: string }
  | { outcome: 'unattended' }
  | { outcome: Barrier };

export class BudgetRequests {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Once this says `approved`, the job's limit has been raised. A repeat raises nothing. */
  ask(fence: Fence, plea: BudgetPlea): Promise<BudgetAnswer> {
    return this.#database.call('request_budget', [
      ...fenceArguments(fence),
      plea.callKey,
      JSON.stringify(plea.request),
      plea.lifeSeconds,
      plea.automaticTimes,
    ]);
  }
}
