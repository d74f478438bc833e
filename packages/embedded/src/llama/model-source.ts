import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** Where a local model comes from, and the name under which it is offered. */
export type ModelSource = { id: string } & ({ file: string } | { hub: string });

const HUB_HOST = /^(https:\/\/)?(huggingface|hf)\.co\//;
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*(:[\w.-]+)?$/;
const MAGIC = 'GGUF';

/** Reads a path, or a Hugging Face name such as `OWNER/MODEL:QUANT`. Throws if it is neither. */
export function readModelSource(given: string): ModelSource {
  const file = resolve(given);
  const stats = given !== '' && existsSync(file) && statSync(file);
  if (stats) {
    if (!stats.isFile()) throw new Error(`${file} is not a file. Name one .gguf file.`);
    requireGguf(file);
    return { id: idOf(file), file };
  }
  const hub = given.replace(HUB_HOST, '');
  // A mistyped path must not become a download.
  const isPath = hub === given && (/\.gguf$/i.test(given) || existsSync(dirname(file)));
  if (HUB_NAME.test(hub) && !isPath) return { id: hub, hub };
  throw new Error(
    `The local model "${given}" does not exist. Name a .gguf file, or a model on Hugging Face ` +
      'as hf.co/OWNER/MODEL or hf.co/OWNER/MODEL:QUANT.',
  );
}

function requireGguf(file: string): void {
  const start = Buffer.alloc(MAGIC.length);
  try {
    const descriptor = openSync(file, 'r');
    readSync(descriptor, start);
    closeSync(descriptor);
  } catch (error) {
    throw new Error(`${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`, {
      cause: error,
    });
  }
  if (start.toString('latin1') === MAGIC) return;
  throw new Error(
    `${file} is not a GGUF model. Download the model's .gguf file itself, not a page about it ` +
      'or a Git LFS pointer. Other formats must be converted first.',
  );
}

function idOf(file: string): string {
  // llama.cpp reads a comma as the start of another name.
  return basename(file)
    .replace(/(?<=.)(-0+1-of-\d+)?\.gguf$/i, '')
    .replaceAll(',', '-');
}
