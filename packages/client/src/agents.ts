import type {
  AgentChange,
  AgentRights,
  NewAgent,
  Page,
  PersonalAgent,
  Sharing,
} from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import { path, type Transport } from './transport.ts';

export { agentsMeant } from '@capstan/contracts';
export type {
  AgentChange,
  AgentRef,
  AgentRights,
  NewAgent,
  PersonalAgent,
  Sharing,
} from '@capstan/contracts';

/** The agents that people make, and whom any agent may hand work to. */
export class Agents {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** The most that the caller can give an agent. */
  rights(): Promise<AgentRights> {
    return this.#http.json('GET', '/me/agent-rights');
  }

  /** Makes an agent that the caller alone can use. */
  create(agent: NewAgent): Promise<PersonalAgent> {
    return this.#http.json('POST', '/personal-agents', { body: agent });
  }

  /** Those that the caller made. `all` lists everyone's, and needs the permission `config.manage`. */
  listPersonal(options?: { all?: boolean } & PageOptions): Promise<Page<PersonalAgent>> {
    return this.#http.list('/personal-agents', options);
  }

  get(id: string): Promise<PersonalAgent> {
    return this.#http.json('GET', path`/personal-agents/${id}`);
  }

  update(id: string, change: AgentChange): Promise<PersonalAgent> {
    return this.#http.json('PATCH', path`/personal-agents/${id}`, { body: change });
  }

  /** Its threads can still be read. */
  remove(id: string): Promise<void> {
    return this.#http.json('DELETE', path`/personal-agents/${id}`);
  }

  /** Opens it to some teams, or to everyone. From then on only administrators can change it. */
  share(id: string, sharing: Sharing = {}): Promise<PersonalAgent> {
    return this.#http.json('PUT', path`/personal-agents/${id}/sharing`, { body: sharing });
  }

  unshare(id: string): Promise<void> {
    return this.#http.json('DELETE', path`/personal-agents/${id}/sharing`);
  }

  /** Lets one agent hand work to another. Either may be personal or of the configuration. */
  grant(id: string, addresseeId: string): Promise<void> {
    return this.#http.json('PUT', path`/agents/${id}/hands-to/${addresseeId}`);
  }

  revoke(id: string, addresseeId: string): Promise<void> {
    return this.#http.json('DELETE', path`/agents/${id}/hands-to/${addresseeId}`);
  }
}
