import {
  accessProblems,
  capProblems,
  isOpenTo,
  type AgentSummary,
  type Catalogue,
  type ConfigDocument,
  type Page,
  type PageQuery,
  type RemovableKind,
  type Secret,
  type StoredSecret,
  type User,
} from '@capstan/contracts';
import { referenceProblems, resolveModel } from '@capstan/models';
import { Secrets } from '@capstan/service';
import { pageOf, positionCursor, Store, throughOutages } from '@capstan/store';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { found, invalid, ProblemError } from '../http/problem.ts';
import { withUserIds } from './capped-users.ts';
import { toEntries, withEntries, withoutSecrets } from './entries.ts';
import { FIRST_CONFIGURATION } from './first-agent.ts';

@Injectable()
export class Configuration implements OnModuleInit {
  constructor(
    private readonly store: Store,
    private readonly secrets: Secrets,
  ) {}

  async onModuleInit(): Promise<void> {
    const { agents } = FIRST_CONFIGURATION;
    await throughOutages(() =>
      this.store.catalogue.update((current) => (current.agents.length === 0 ? { agents } : {})),
    );
  }

  async read(): Promise<ConfigDocument> {
    return withoutSecrets(await this.store.catalogue.read());
  }

  async apply(caller: User, given: ConfigDocument): Promise<ConfigDocument> {
    const users = await this.store.users.known(given.spendCaps.flatMap(({ user }) => user ?? []));
    const document = { ...given, spendCaps: withUserIds(given.spendCaps, users) };
    await this.store.catalogue.update((current) => {
      const entries = toEntries(document, current, (secret, stored) => this.#seal(secret, stored));
      const problems = problemsOf(withEntries(current, entries));
      if (problems.length > 0) throw invalid(problems.join(' '));
      return entries;
    }, caller.id);
    return this.read();
  }

  async remove(caller: User, kind: RemovableKind, name: string): Promise<void> {
    const isCustomRole =
      kind === 'roles' &&
      (await this.store.catalogue.read()).roles.some((role) => role.name === name);
    const holders = isCustomRole ? await this.store.users.countWithRole(name) : 0;
    await this.store.catalogue.remove(kind, name, caller.id, (current) => {
      found(
        current[kind].find((entry) => entry.name === name),
        'entry',
      );
      const rest = current[kind].filter((entry) => entry.name !== name);
      const problems = problemsOf({ ...current, [kind]: rest });
      if (holders > 0)
        problems.push(`It is the role of ${holders === 1 ? 'one user' : `${holders} users`}.`);
      if (problems.length > 0) {
        throw new ProblemError(409, 'in_use', `"${name}" is still needed. ${problems.join(' ')}`);
      }
    });
  }

  async agents(caller: User, { cursor, limit }: PageQuery): Promise<Page<AgentSummary>> {
    const catalogue = await this.store.catalogue.read();
    const rest = [...catalogue.agents.entries()]
      .slice(positionCursor(cursor) + 1)
      .filter(([, agent]) => isOpenTo(agent, caller));
    return pageOf(rest, limit, {
      cursor: ([position]) => String(position),
      item: ([, agent]) => {
        const model = resolveModel(catalogue, agent);
        return {
          name: agent.name,
          description: agent.description,
          model: model ? `${model.provider}/${model.id}` : null,
          scripted: model?.kind === 'tour',
          profile: agent.profile ?? null,
          budget: {
            usd: agent.budget.usd,
            tokens: agent.budget.tokens,
            seconds: agent.budget.seconds,
          },
        };
      },
    });
  }

  // Sealing never gives the same text twice, so a secret that is given again would look changed.
  #seal(secret: NonNullable<Secret>, stored?: StoredSecret): StoredSecret {
    const isSame = stored && 'sealed' in stored && this.secrets.open(stored.sealed) === secret;
    return isSame ? stored : this.secrets.seal(secret);
  }
}

function problemsOf(catalogue: Catalogue): string[] {
  return [...referenceProblems(catalogue), ...accessProblems(catalogue), ...capProblems(catalogue)];
}
