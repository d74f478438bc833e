import type { ParameterType, QueryParameter, SavedQueryConfig } from '@capstan/client';

export interface ParameterDraft extends Omit<QueryParameter, 'default'> {
  /** Missing if there is none. */
  default?: string;
}

/** A saved query as its form holds it. An empty source stands for the shared datasets. */
export interface QueryDraft extends Omit<SavedQueryConfig, 'source' | 'parameters'> {
  source: string;
  parameters: ParameterDraft[];
}

export function draftOf(query: SavedQueryConfig | undefined): QueryDraft {
  const { name = '', description = '', sql = '', source = '', teams = [] } = query ?? {};
  const parameters = (query?.parameters ?? []).map((parameter) => ({
    ...parameter,
    default: parameter.default?.toString(),
  }));
  return { name, description, sql, source, teams, parameters };
}

export function entryOf({ source, parameters, ...draft }: QueryDraft): SavedQueryConfig {
  return {
    ...draft,
    source: source || undefined,
    parameters: parameters.map(({ default: typed, ...parameter }) => ({
      ...parameter,
      default: typed === undefined ? undefined : valueOf(typed, parameter.type),
    })),
  };
}

// Text that is not of the type stays text, so that the server refuses it and says why.
function valueOf(typed: string, type: ParameterType): QueryParameter['default'] {
  if (type === 'text') return typed;
  const text = typed.trim();
  if (type === 'boolean') return /^(?:true|false)$/i.test(text) ? /^t/i.test(text) : text;
  return type !== 'date' && text !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}
