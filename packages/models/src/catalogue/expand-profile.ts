import {
  stageSchema,
  type AgentConfig,
  type Catalogue,
  type ProfileSnapshot,
} from '@capstan/contracts';
import { resolveModel } from './resolve-model.ts';

export function expandProfile(
  catalogue: Catalogue,
  agent: AgentConfig,
): ProfileSnapshot | undefined {
  const resolved = resolveModel(catalogue, agent);
  if (!resolved) return undefined;
  const model = `${resolved.provider}/${resolved.id}`;
  const stages = ['direct', ...stageSchema.options].map((stage) => [stage, { model }]);
  return {
    name: agent.profile ?? 'default',
    version: 1,
    models: { [model]: resolved },
    stages: Object.fromEntries(stages) as ProfileSnapshot['stages'],
    maxOutputTokens: 32_768,
  };
}
