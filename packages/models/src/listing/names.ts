import type { ResolvedModel } from '@capstan/contracts';

// A router's choice of route, which unlike `:free` keeps the model's price.
const ROUTE = /:(nitro|floor|online|exacto)$/;
const DATE = /[-@](\d{4}-\d\d-\d\d|\d{8}|latest)$/;
const PREFIX = /^.*\/|^([a-z]+\.)*(anthropic|openai)\./;

const MAX_WORDS = 12;

/** Without what stands in front of it, such as `models/`, `openai/` or `us.anthropic.`. */
export function plainName(id: string): string {
  return id.toLowerCase().replace(PREFIX, '');
}

/** The name by which a model's family is told, in its maker's own spelling. */
export function familyName({ id, listedAs }: Pick<ResolvedModel, 'id' | 'listedAs'>): string {
  const name = plainName(listedAs ?? id);
  // Gateways write Claude's versions with a dot, and its dates after an `@`.
  return name.startsWith('claude') ? name.replaceAll(/[.@]/g, '-') : name;
}

/** The names under which a model may be listed, from the most exact to the least. */
export function spellingsOf(id: string): string[] {
  const names = [id, plainName(id)].map((name) => name.replace(ROUTE, ''));
  return [...new Set([id, ...names, ...names.map((name) => name.replace(DATE, ''))])];
}

/** The parts of a deployment's name, such as `prod-gpt-4o-eu`, that may be a model's: longest first. */
export function namesWithin(deployment: string): string[] {
  const words = deployment.toLowerCase().split(/[-_]/).slice(0, MAX_WORDS);
  return words
    .flatMap((_, start) =>
      words.slice(start).map((__, more) => words.slice(start, start + more + 1)),
    )
    .map((part) => part.join('-'))
    .filter((name) => /\d/.test(name))
    .toSorted((left, right) => right.length - left.length);
}
