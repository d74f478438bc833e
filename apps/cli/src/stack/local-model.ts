import { spawnSync } from 'node:child_process';
import type { Capstan } from '@capstan/client';
import type { ReasoningLevel } from '@capstan/contracts';
import { prepareLlama, readModelSource, type LlamaServer } from '@capstan/embedded';
import { inCheckout } from './paths.ts';

/** Of the provider, and of its profile. */
const NAME = 'local-model';

// A processor may read a long prompt for minutes in silence, and calls wait for each other.
const IDLE_SECONDS = 1800;

export interface LocalModel {
  id: string;
  server: LlamaServer;
}

/** Checks the model's file or name, and only then installs llama.cpp if it is missing. */
export async function prepareLocalModel(dataDir: string, given: string): Promise<LocalModel> {
  const source = readModelSource(given);
  const { status, stdout } = spawnSync('sh', [inCheckout('infra/toolchain/prepare.sh'), 'llama'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error('A local model needs llama.cpp.');
  const server = await prepareLlama(dataDir, stdout.trim(), source);
  if ('hub' in source) {
    console.log(
      `llama.cpp downloads ${source.hub} once. Its progress is in ${server.spec.logFile}.`,
    );
  }
  return { id: source.id, server };
}

/** Offers the running model in a profile. What an administrator has changed in either is kept. */
export async function registerLocalModel(client: Capstan, local: LocalModel): Promise<string> {
  const { id, server } = local;
  const { contextWindow, chatTemplate } = await server.describe();
  const config = await client.getConfig();
  const provider = config.providers.find(({ name }) => name === NAME);
  const entry = provider?.models.find((model) => model.id === id && !model.disabled);
  const profile = config.profiles.find(({ name }) => name === NAME);
  const model = `${NAME}/${id}`;
  const fresh = {
    name: NAME,
    model,
    reasoningLevels: levelsOf(chatTemplate),
    reasoning: undefined,
  };
  await client.applyConfig({
    providers: [
      {
        name: NAME,
        baseUrl: server.url,
        apiKey: server.apiKey,
        idleSeconds: provider?.idleSeconds ?? IDLE_SECONDS,
        maxConcurrentCalls: provider?.maxConcurrentCalls,
        models: [{ usdPerMillion: { input: 0, output: 0 }, ...entry, id, contextWindow }],
      },
    ],
    profiles: profile?.model === model ? [] : [{ ...(profile ?? { default: true }), ...fresh }],
  });
  return `The profile "${NAME}" runs ${id}, with a window of ${contextWindow} tokens.`;
}

/** What to say when an earlier start registered a local model, and this one runs none. */
export async function absenceNote(client: Capstan): Promise<string | undefined> {
  const { providers } = await client.getConfig();
  return providers.some(({ name, disabled }) => name === NAME && !disabled)
    ? `The provider "${NAME}" will not answer: it runs only with --local-model.`
    : undefined;
}

/** A model can be told how much to think only if its chat template asks. */
function levelsOf(chatTemplate: string): ReasoningLevel[] {
  if (chatTemplate.includes('reasoning_effort')) return ['low', 'medium', 'high'];
  return chatTemplate.includes('enable_thinking') ? ['none', 'high'] : [];
}
