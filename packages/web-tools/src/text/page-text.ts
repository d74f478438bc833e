import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { WebFailure } from '../failure.ts';
import { decode } from './decode.ts';
import type { Media } from './media.ts';
import type { PageText } from './read-html.ts';

const WORKER = new URL(`./html-worker${extname(import.meta.url)}`, import.meta.url);
const WORKER_LIMITS = { maxOldGenerationSizeMb: 384, stackSizeMb: 8 };
// Or that much memory could be taken once for each of any number of calls.
const inTurn = pLimit(4);

const HTML_START = /^\s*<(!doctype html|html|head|body|!--)/i;

export async function pageText(
  { url, bytes, ...media }: Media & { url: URL; bytes: Uint8Array },
  signal: AbortSignal,
): Promise<PageText> {
  const text = decode(bytes, media);
  if (text.slice(0, 1024).includes('\0')) {
    throw new WebFailure('The page holds binary data, not text.');
  }
  const isHtml = media.kind === 'html' || (media.kind === 'unstated' && HTML_START.test(text));
  return isHtml ? inTurn(readApart, text, url, signal) : { title: '', text };
}

// Markup can be made to cost minutes and gigabytes, which only another thread can be kept from.
async function readApart(html: string, url: URL, signal: AbortSignal): Promise<PageText> {
  signal.throwIfAborted();
  const worker = new Worker(WORKER, {
    workerData: { html, url: url.href },
    resourceLimits: WORKER_LIMITS,
    execArgv: [],
    env: {},
  });
  try {
    const [page] = await once(worker, 'message', { signal });
    return page as PageText;
  } catch (error) {
    throw new WebFailure("The page's markup is too involved to be read.", String(error));
  } finally {
    // It may still fail while it ends, and nobody waits for it then.
    await worker.on('error', () => undefined).terminate();
  }
}
