import {
  defaultProfile,
  type Catalogue,
  type ConfigApplication,
  type ConfigDocument,
  type ConfigReport,
  type EntryChange,
  type EntryKind,
  type KeptEntry,
  type Secret,
  type Settings,
  type StoredSecret,
  type User,
} from '@capstan/contracts';
import { configFromEnvironment, keepDroppedModels, markDefault, withMark } from '@capstan/models';
import { Secrets, SETTINGS } from '@capstan/service';
import { Store, throughOutages } from '@capstan/store';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataChecks } from '../data/data-checks.ts';
import { found, invalid, ProblemError } from '../http/problem.ts';
import { withUserIds } from './capped-users.ts';
import { toEntries, withEntries, withoutSecrets } from './entries.ts';
import { provideFirstAgent } from './first-agent.ts';
import { ownNeed, problemsOf, without } from './needs.ts';
import { prune, type PruningRules } from './prune.ts';

@Injectable()
export class Configuration implements OnModuleInit {
  constructor(
    private readonly store: Store,
    private readonly secrets: Secrets,
    private readonly dataChecks: DataChecks,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async onModuleInit(): Promise<void> {
    await throughOutages(() => provideFirstAgent(this.store));
  }

  async read(): Promise<ConfigDocument> {
    const document = withoutSecrets(await this.store.catalogue.read());
    const fallback = defaultProfile(document.profiles);
    const profiles = document.profiles.map((profile) =>
      profile === fallback ? withMark(profile, true) : profile,
    );
    return { ...document, profiles };
  }

  async apply(caller: User, application: ConfigApplication): Promise<ConfigReport> {
    const { document: given, dryRun } = application;
    const users = await this.store.users.known(given.spendCaps.flatMap(({ user }) => user ?? []));
    const document = { ...given, spendCaps: withUserIds(given, users) };
    await this.dataChecks.checkOffers(document);
    await this.dataChecks.checkDocument(document);
    const personalIds = await this.store.personalAgents.existing([
      ...document.agents.flatMap(({ handsTo }) => handsTo),
      ...document.spendCaps.flatMap(({ agent }) => agent ?? []),
    ]);
    const rules = application.prune && (await this.#pruningRules(document));
    let kept: KeptEntry[] = [];
    let formerDefault: string | undefined;
    const changes = await this.store.catalogue.edit(
      (current) => {
        const problemsIn = (next: Catalogue): string[] => problemsOf(current, next, personalIds);
        const entries = this.#entriesOf(document, current);
        const all = withEntries(current, entries);
        const pruning = rules ? prune(all, { ...rules, problemsIn }) : undefined;
        const next = pruning?.rest ?? all;
        const problems = problemsIn(next);
        if (problems.length > 0) throw invalid(problems.join(' '));
        kept = pruning?.kept ?? [];
        formerDefault = defaultProfile(current.profiles)?.name;
        const providers = entries.providers.map((entry) => keepDroppedModels(entry, current, next));
        // The former default is among the entries, to lose its mark, and may have been pruned.
        const profiles = entries.profiles.filter((profile) => next.profiles.includes(profile));
        return { entries: { ...entries, providers, profiles }, removals: pruning?.removals ?? [] };
      },
      { userId: caller.id, dryRun },
    );
    const noticeable = changes.filter((change) => !onlyMarks(change, formerDefault));
    return { changes: noticeable, kept, config: await this.read() };
  }

  async remove(caller: User, kind: EntryKind, name: string): Promise<void> {
    const holders = await this.#holdersOfRoles();
    await this.store.catalogue.remove(kind, name, caller.id, (current) => {
      found(
        current[kind].find((entry) => entry.name === name),
        'entry',
      );
      const problems = [
        ownNeed(current, { kind, name }, holders) ?? [],
        problemsOf(current, without(current, { kind, name })),
      ].flat();
      if (problems.length > 0) {
        throw new ProblemError(409, 'in_use', `"${name}" is still needed. ${problems.join(' ')}`);
      }
    });
  }

  #entriesOf(document: ConfigDocument, current: Catalogue): Catalogue {
    const marked = markDefault(current.profiles, document.profiles);
    if ('problem' in marked) throw invalid(marked.problem);
    return toEntries({ ...document, ...marked }, current, (secret, stored) =>
      this.#seal(secret, stored),
    );
  }

  async #pruningRules(document: ConfigDocument): Promise<Omit<PruningRules, 'problemsIn'>> {
    const { providers = [] } =
      configFromEnvironment(process.env, this.settings.CAPSTAN_MODEL) ?? {};
    const environmentProviders = providers.map(({ name }) => name);
    return { document, environmentProviders, holders: await this.#holdersOfRoles() };
  }

  async #holdersOfRoles(): Promise<Map<string, number>> {
    const { roles } = await this.store.catalogue.read();
    const counts = roles.map(
      async ({ name }) => [name, await this.store.users.countWithRole(name)] as const,
    );
    return new Map(await Promise.all(counts));
  }

  // Sealing never gives the same text twice, so a secret that is given again would look changed.
  #seal(secret: NonNullable<Secret>, stored?: StoredSecret): StoredSecret {
    const isSame = stored && 'sealed' in stored && this.secrets.open(stored.sealed) === secret;
    return isSame ? stored : this.secrets.seal(secret);
  }
}

// An export marks the default profile, also one that is the default without a mark.
function onlyMarks({ kind, name, action, keys }: EntryChange, profile?: string): boolean {
  const isMark = keys.every(({ key, to }) => key === 'default' && to === true);
  return kind === 'profiles' && name === profile && action === 'change' && isMark;
}
