import { allPages, type AgentSummary, type Capstan } from '@capstan/client';
import { createStore } from 'zustand/vanilla';
import { describeError } from '../api/errors.ts';
import { coalesce } from './coalesce.ts';

export interface AgentListState {
  /** Missing until the first load. */
  agents?: AgentSummary[];
  error?: string;
  /** The id of the agent that was last picked for a new chat. */
  picked?: string;
}

export class AgentList {
  readonly store = createStore<AgentListState>(() => ({}));
  readonly #client: Pick<Capstan, 'listAgents'>;

  constructor(client: Pick<Capstan, 'listAgents'>) {
    this.#client = client;
  }

  readonly refresh = coalesce(async () => {
    try {
      const agents = await allPages((page) => this.#client.listAgents(page));
      this.store.setState({ agents, error: undefined });
    } catch (error) {
      this.store.setState({ error: describeError(error) });
    }
  });

  pick(id: string): void {
    this.store.setState({ picked: id });
  }
}
