import { defaultProfile, type Catalogue } from '@capstan/contracts';
import { referencesOf, splitReference } from './model-reference.ts';
import { addressOf } from './resolve-model.ts';

/** One sentence for each entry that points at nothing. */
export function referenceProblems(catalogue: Catalogue): string[] {
  return [
    ...catalogue.providers
      .filter((provider) => !addressOf(provider))
      .map(({ name, kind }) => `Provider "${name}" is ${kind}, so it needs a baseUrl.`),
    ...profileProblems(catalogue),
    ...agentProblems(catalogue),
  ];
}

function profileProblems({ providers, profiles }: Catalogue): string[] {
  const names = new Set(providers.map(({ name }) => name));
  const problems = profiles
    .flatMap(referencesOf)
    .map(({ place, reference }) => ({ place, provider: splitReference(reference).provider }))
    .filter(({ provider }) => !names.has(provider))
    .map(({ place, provider }) => `${place} names provider "${provider}", which does not exist.`);
  const fallback = defaultProfile(profiles);
  if (fallback?.disabled) {
    problems.push(`Profile "${fallback.name}" is the default, so it cannot be disabled.`);
  }
  return problems;
}

function agentProblems({ profiles, agents }: Catalogue): string[] {
  const names = new Set(profiles.map(({ name }) => name));
  return agents.flatMap((agent) =>
    [...new Set([agent.profile, ...(agent.profiles ?? [])])]
      .filter((profile) => profile !== undefined && !names.has(profile))
      .map((profile) => `Agent "${agent.name}" names profile "${profile}", which does not exist.`),
  );
}
