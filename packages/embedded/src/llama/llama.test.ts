import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { prepareLlama } from './llama-server.ts';
import { readModelSource } from './model-source.ts';

const folder = mkdtempSync(join(tmpdir(), 'capstan llama-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it.each([
  ['Qwen3-4B.Q4_K_M.gguf', 'Qwen3-4B.Q4_K_M'],
  ['big-00001-of-00003.gguf', 'big'],
  ['a blob, unnamed', 'a blob- unnamed'],
])('offers the file %s as %s', (name, id) => {
  const file = write(name, 'GGUF…');
  expect(readModelSource(file)).toEqual({ id, file });
});

it.each([
  ['owner/model-GGUF', 'owner/model-GGUF'],
  ['hf.co/owner/model:Q8_0', 'owner/model:Q8_0'],
  ['https://huggingface.co/owner/model.gguf', 'owner/model.gguf'],
])('takes %s for a name on the hub', (given, hub) => {
  expect(readModelSource(given)).toEqual({ id: hub, hub });
});

it.each([
  [write('page.gguf', '<!doctype html>'), 'is not a GGUF model'],
  [write('empty.gguf', ''), 'is not a GGUF model'],
  [folder, 'is not a file'],
  [join(folder, 'missing.gguf'), 'does not exist'],
  [join(folder, 'page.gguf', 'inner'), 'does not exist'],
  ['models/missing.gguf', 'does not exist'],
  ['packages/missing', 'does not exist'],
  ['qwen3', 'does not exist'],
  ['--help/x', 'does not exist'],
  ['', 'does not exist'],
])('refuses %j, which %s', (given, cause) => {
  expect(() => readModelSource(given)).toThrow(cause);
});

it('has llama.cpp fetch a name on the hub, with its own settings and none of our keys', async () => {
  const own = { HF_TOKEN: 'token', https_proxy: 'http://proxy.test', LLAMA_ARG_CTX_SIZE: '4096' };
  const env = { ...own, OPENAI_API_KEY: 'key', CAPSTAN_SECRET_KEY: 'key' };
  const { spec, apiKey } = await prepareLlama(folder, 'server', readModelSource('a/b:Q8_0'), env);

  expect(spec.args.join(' ')).toMatch(/^--hf-repo a\/b:Q8_0 .*--host 127\.0\.0\.1 /);
  expect(spec.args).not.toContain('--offline');
  expect(spec.env).toMatchObject({ ...own, LLAMA_API_KEY: apiKey });
  expect(Object.values(spec.env)).not.toContain('key');
});

it('keeps its address and key, so that a turn from before a restart can go on', async () => {
  const source = readModelSource(write('model.gguf', 'GGUF'));
  const { url, apiKey, spec } = await prepareLlama(folder, 'server', source);
  expect(await prepareLlama(folder, 'server', source)).toMatchObject({ url, apiKey });
  expect(spec.args).toContain('--offline');
});
