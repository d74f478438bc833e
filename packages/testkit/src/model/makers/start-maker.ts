import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { play } from '../play.ts';
import type { ScriptedReply } from '../script.ts';
import { sseEvent } from '../sse.ts';
import { anthropicEvents } from './anthropic-events.ts';
import { googleEvents } from './google-events.ts';
import { responsesEvents } from './responses-events.ts';
import type { MakerEvent, Said } from './said.ts';

const EVENTS = {
  openai: responsesEvents,
  azure: responsesEvents,
  anthropic: anthropicEvents,
  google: googleEvents,
};

export type Maker = keyof typeof EVENTS;

export interface MakerRequest {
  /** How many requests came before this one. */
  number: number;
  /** With its query. */
  path: string;
  headers: IncomingHttpHeaders;
  text: string;
  /** Empty for a GET. */
  body: Record<string, unknown>;
  closed: Promise<unknown>;
}

export type MakerScript = (request: MakerRequest) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedMaker {
  url: string;
  requests: MakerRequest[];
  close: () => Promise<void>;
}

/** The events in which a maker's own API would stream this. */
export function makerEvents(maker: Maker, said: Said): MakerEvent[] {
  return EVENTS[maker](said);
}

export function eventStream(events: MakerEvent[]): { raw: string[] } {
  const named = (event: MakerEvent): string =>
    typeof event.type === 'string' ? `event: ${event.type}\n${sseEvent(event)}` : sseEvent(event);
  return { raw: events.map(named) };
}

export function makerSays(maker: Maker, said: Said): { raw: string[] } {
  return eventStream(makerEvents(maker, said));
}

/** Starts a server on loopback whose script answers every route, with `raw` or a `status`. */
export async function startMaker(script: MakerScript): Promise<ScriptedMaker> {
  const requests: MakerRequest[] = [];
  const server = createServer((incoming, response) => {
    const closed = new Promise((resolve) => response.on('close', resolve));
    const answer = async (sent: string): Promise<void> => {
      const { url: path = '', headers } = incoming;
      const body = JSON.parse(sent || '{}') as MakerRequest['body'];
      const request = { number: requests.length, path, headers, text: sent, body, closed };
      requests.push(request);
      await play(response, await script(request), true);
    };
    text(incoming)
      .then(answer)
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
