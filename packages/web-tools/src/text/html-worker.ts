import { parentPort, workerData } from 'node:worker_threads';
import { readHtml } from './read-html.ts';

const { html, url } = workerData as { html: string; url: string };
parentPort?.postMessage(readHtml(html, url), []);
