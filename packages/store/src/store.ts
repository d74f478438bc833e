import { Credentials } from './access/credentials.ts';
import { Rights } from './access/rights.ts';
import { Audit } from './audit/audit.ts';
import { Users } from './access/users.ts';
import { CatalogueEntries } from './catalogue/catalogue-entries.ts';
import { ProfileVersions } from './catalogue/profile-versions.ts';
import { Database } from './database/database.ts';
import { AllowedTools } from './interrupts/allowed-tools.ts';
import { Interrupts } from './interrupts/interrupts.ts';
import { Leases } from './jobs/leases.ts';
import { Legs } from './jobs/legs.ts';
import { Scopes } from './jobs/scopes.ts';
import { Blobs } from './journal/blobs.ts';
import { BudgetRequests } from './journal/budget-requests.ts';
import { StepBudgets } from './journal/step-budgets.ts';
import { CallQueue } from './journal/call-queue.ts';
import { Calls } from './journal/calls.ts';
import { ModelCalls } from './journal/model-calls.ts';
import { ModelLessons } from './journal/model-lessons.ts';
import { ToolCalls } from './journal/tool-calls.ts';
import { Files } from './files/files.ts';
import { Datasets } from './datasets/datasets.ts';
import { Reports } from './reports/reports.ts';
import { Agents } from './roster/agents.ts';
import { Log } from './log/log.ts';
import { SpendTotals } from './spending/spend-totals.ts';
import { Standings } from './spending/standings.ts';
import { TurnLimits } from './spending/turn-limits.ts';
import { Threads } from './threads/threads.ts';
import { Turns } from './threads/turns.ts';
import { Connections } from './connections/connections.ts';
import { CallJobs } from './call-jobs/call-jobs.ts';
import { SignInFlows } from './access/sign-in-flows.ts';
import { SealedValues } from './secrets/sealed-values.ts';

const CONNECTIONS = 10;

/** Every repository. Any method may throw a `StoreUnavailableError`. */
export class Store {
  readonly #databases: Database[];
  readonly users: Users;
  readonly credentials: Credentials;
  readonly catalogue: CatalogueEntries;
  readonly profileVersions: ProfileVersions;
  readonly agents: Agents;
  readonly rights: Rights;
  readonly audit: Audit;
  readonly threads: Threads;
  readonly turns: Turns;
  readonly legs: Legs;
  readonly scopes: Scopes;
  readonly leases: Leases;
  readonly log: Log;
  readonly blobs: Blobs;
  readonly calls: Calls;
  readonly callQueue: CallQueue;
  readonly modelCalls: ModelCalls;
  readonly budgetRequests: BudgetRequests;
  readonly stepBudgets: StepBudgets;
  readonly lessons: ModelLessons;
  readonly toolCalls: ToolCalls;
  readonly turnLimits: TurnLimits;
  readonly standings: Standings;
  readonly spendTotals: SpendTotals;
  readonly files: Files;
  readonly datasets: Datasets;
  readonly reports: Reports;
  readonly interrupts: Interrupts;
  readonly allowedTools: AllowedTools;
  readonly connections: Connections;
  readonly callJobs: CallJobs;
  readonly signInFlows: SignInFlows;
  readonly sealedValues: SealedValues;

  constructor(url: string, applicationName: string) {
    const database = new Database(url, applicationName, CONNECTIONS);
    const reserved = new Database(url, applicationName, 1);
    this.#databases = [database, reserved];
    this.leases = new Leases(reserved);
    this.users = new Users(database);
    this.credentials = new Credentials(database);
    this.catalogue = new CatalogueEntries(database);
    this.profileVersions = new ProfileVersions(database);
    this.agents = new Agents(this.catalogue);
    this.rights = new Rights(this.catalogue);
    this.audit = new Audit(database);
    this.threads = new Threads(database);
    this.turns = new Turns(database);
    this.legs = new Legs(database);
    this.scopes = new Scopes(database);
    this.log = new Log(database);
    this.blobs = new Blobs(database);
    this.calls = new Calls(database, this.blobs);
    this.callQueue = new CallQueue(database);
    this.modelCalls = new ModelCalls(database);
    this.budgetRequests = new BudgetRequests(database);
    this.stepBudgets = new StepBudgets(database);
    this.lessons = new ModelLessons(database);
    this.toolCalls = new ToolCalls(database, this.blobs);
    this.turnLimits = new TurnLimits(database);
    this.standings = new Standings(database);
    this.spendTotals = new SpendTotals(database);
    this.files = new Files(database);
    this.datasets = new Datasets(database);
    this.reports = new Reports(database);
    this.interrupts = new Interrupts(database);
    this.allowedTools = new AllowedTools(database);
    this.connections = new Connections(database);
    this.callJobs = new CallJobs(database);
    this.signInFlows = new SignInFlows(database);
    this.sealedValues = new SealedValues(database);
  }

  async close(): Promise<void> {
    await Promise.all(this.#databases.map((database) => database.close()));
  }
}
