import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { readIfPresent, writePrivateFile } from '../data-folder/private-file.ts';
import { freePort, listenError } from '../processes/ports.ts';
import { baseEnvironment, logFileOf, type EmbeddedServer } from '../servers/server.ts';
import type { ModelSource } from './model-source.ts';

export interface LlamaServer extends EmbeddedServer {
  apiKey: string;
  /** What it has loaded, once it is ready. */
  describe(): Promise<{ contextWindow: number; chatTemplate: string }>;
}

interface Address {
  port: number;
  apiKey: string;
}

interface Properties {
  default_generation_settings: { n_ctx: number };
  chat_template?: string;
}

const DEFAULTS = {
  // A model's whole window can take more memory than the model. llama.cpp lowers this to fit it.
  LLAMA_ARG_CTX_SIZE: '32768',
  // Calls that shared the window would overflow it, though each fits.
  LLAMA_ARG_N_PARALLEL: '1',
};

// llama.cpp's own settings, and what it needs to find a GPU or to download a model.
const PASSED_ON = /^(LLAMA_|GGML_|HF_|CUDA_|XDG_CACHE|LD_LIBRARY_PATH$|SSL_CERT_)|_proxy$/i;

const ANSWER_TIMEOUT_MS = 5000;

export async function prepareLlama(
  dataDir: string,
  command: string,
  source: ModelSource,
  env: NodeJS.ProcessEnv = process.env,
): Promise<LlamaServer> {
  const { port, apiKey } = await keptAddress(join(dataDir, 'llama-server.address'));
  const origin = `http://127.0.0.1:${port}`;
  const get = (path: string): Promise<Response> =>
    fetch(`${origin}${path}`, {
      headers: { authorization: `Bearer ${apiKey}` },
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    });
  const model =
    'file' in source ? ['--model', source.file, '--offline'] : ['--hf-repo', source.hub];
  const passedOn = Object.entries(env).filter(([name]) => PASSED_ON.test(name));
  return {
    url: `${origin}/v1`,
    apiKey,
    spec: {
      name: 'llama-server',
      tier: 'server',
      command,
      args: [...model, '--alias', source.id, '--jinja', '--host', '127.0.0.1', '--port', `${port}`],
      env: {
        ...baseEnvironment(),
        ...DEFAULTS,
        ...Object.fromEntries(passedOn),
        LLAMA_API_KEY: apiKey,
      },
      logFile: logFileOf(dataDir, 'llama-server'),
      mustStartAtOnce: true,
    },
    async isReady() {
      const response = await get('/health').catch(() => undefined);
      await response?.body?.cancel();
      return response?.ok ?? false;
    },
    async describe() {
      const response = await get('/props');
      if (!response.ok) throw new Error(`llama-server answered ${response.status} for /props.`);
      const properties = (await response.json()) as Properties;
      return {
        contextWindow: properties.default_generation_settings.n_ctx,
        chatTemplate: properties.chat_template ?? '',
      };
    },
  };
}

/** The same at each start, since a turn keeps the address and key with which it was admitted. */
async function keptAddress(file: string): Promise<Address> {
  const [, keptPort, keptKey] = /^(\d+) (\w+)$/.exec(readIfPresent(file) ?? '') ?? [];
  const isFree = keptPort && !(await listenError('127.0.0.1', Number(keptPort)));
  const port = isFree ? Number(keptPort) : await freePort();
  const apiKey = keptKey ?? randomBytes(32).toString('hex');
  writePrivateFile(file, `${port} ${apiKey}`);
  return { port, apiKey };
}
