import { unescape } from 'node:querystring';
import { parseJson } from '@capstan/contracts';
import { z } from 'zod';
import { WebFailure } from '../failure.ts';
import { readBody } from '../read-body.ts';

const MAX_REPLY_BYTES = 2 * 1024 * 1024;

const ADVICE: Record<number, string> = {
  401: 'An operator must put its user and password into CAPSTAN_SEARXNG_URL.',
  403: 'An operator must add "json" to search.formats in its settings.yml.',
  404: 'An operator must correct CAPSTAN_SEARXNG_URL.',
  429: "Try again later. An operator can add Capstan's address to pass_ip in its limiter.toml.",
};

// Each engine fills in what it likes, so one odd field must not spoil the rest.
const text = z.string().catch('');
const texts = z.array(text).catch([]);
const hit = z.object({ url: text, title: text, content: text, publishedDate: text });
const infobox = z.object({ id: text, infobox: text, content: text });

const replySchema = z.object({
  results: z.array(hit.optional().catch(undefined)),
  infoboxes: z.array(infobox).catch([]),
  corrections: texts,
  unresponsive_engines: z.array(texts).catch([]),
});

export interface Query {
  query: string;
  page: number;
  language?: string;
  timeRange?: string;
}

export interface Findings {
  hits: z.infer<typeof hit>[];
  corrections: string[];
  /** The engines that did not answer, each with its reason. */
  failures: string[];
}

export async function askSearxng(
  server: string,
  query: Query,
  signal: AbortSignal,
): Promise<Findings> {
  const response = await fetch(requestFor(server, query), { signal });
  const { bytes, cut } = await readBody(response.body, MAX_REPLY_BYTES);
  if (cut) throw new WebFailure("The search server's answer is too large.");
  const json = parseJson(Buffer.from(bytes).toString());
  if (!response.ok) throw refusal(response.status, json);

  const reply = replySchema.safeParse(json).data;
  if (!reply) {
    throw new WebFailure(`The search server's answer is not SearXNG's JSON. ${ADVICE[404]}`);
  }
  // An encyclopedia's article comes as a box, and not among the results.
  const boxes = reply.infoboxes.map(({ id, infobox: title, content }) => ({
    url: id,
    title,
    content,
    publishedDate: '',
  }));
  return {
    hits: [...boxes, ...reply.results.filter((result) => result !== undefined)],
    corrections: reply.corrections,
    failures: reply.unresponsive_engines.map((failure) => failure.join(': ')),
  };
}

function requestFor(server: string, { query, page, language, timeRange }: Query): Request {
  const { origin, pathname, search, username, password } = new URL(server);
  const url = new URL(`${origin}${pathname.replace(/(\/search)?\/?$/, '')}/search${search}`);
  const parameters = { q: query, format: 'json', pageno: page, language, time_range: timeRange };
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = new Headers({ accept: 'application/json' });
  if (username || password) {
    const credentials = Buffer.from(unescape(`${username}:${password}`));
    headers.set('authorization', `Basic ${credentials.toString('base64')}`);
  }
  // A query with "!!" makes SearXNG redirect to another site, whose address nobody has checked.
  return new Request(url, { headers, redirect: 'manual' });
}

function refusal(status: number, json: unknown): WebFailure {
  const advice =
    status < 400
      ? `Redirects are not followed, so leave "!!" out of the query. If it has none: ${ADVICE[404]}`
      : (ADVICE[status] ?? '');
  const said = z.object({ error: z.string() }).safeParse(json).data?.error;
  return new WebFailure(`The search server answered ${status}. ${advice}`.trim(), said);
}
