import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request as send, STATUS_CODES, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { makeCertificates } from '../stack/certificates.ts';

const DOMAIN = 'corp.test';
const CREDENTIALS = { user: 'capstan', password: 'p@ss/word' };

export interface TestProxy {
  /** With the credentials that it demands. */
  url: string;
  /** The PEM file of the authority that signs its published hosts. */
  authority: string;
  /** The host of each request that it was given. */
  hosts: string[];
  /** Gives a server on loopback a name that only this proxy knows, and returns its new URL. */
  publish(name: string, url: string, protocol?: 'http' | 'https'): string;
  close(): void;
}

/** A company's proxy, with a private authority. It reaches only what was published on it. */
export async function startProxy(): Promise<TestProxy> {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-proxy-'));
  const { ca, server: pair } = makeCertificates(folder, `*.${DOMAIN}`);
  const identity = { cert: readFileSync(pair.cert), key: readFileSync(pair.key) };
  const ports = new Map<string, number>();
  const hosts: string[] = [];
  const sockets = new Set<Socket>();

  /** The port behind an origin, or the status with which it is refused. */
  function route({ headers }: IncomingMessage, target: URL): { port: number } | { status: number } {
    hosts.push(target.hostname);
    const expected = `Basic ${btoa(`${CREDENTIALS.user}:${CREDENTIALS.password}`)}`;
    if (headers['proxy-authorization'] !== expected) return { status: 407 };
    const port = ports.get(target.origin);
    return port ? { port } : { status: 403 };
  }

  const server = createServer((request, response) => {
    const target = new URL(String(request.url));
    const routed = route(request, target);
    if ('status' in routed) return void response.writeHead(routed.status).end();
    const { method, headers } = request;
    const path = target.pathname + target.search;
    const onward = send({ host: '127.0.0.1', port: routed.port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(Number(answer.statusCode), answer.headers)),
    );
    request.pipe(onward).on('error', () => response.destroy());
  });
  server.on('connection', (socket) => sockets.add(socket));
  server.on('connect', (request: IncomingMessage, socket: Socket) => {
    socket.on('error', () => socket.destroy());
    const routed = route(request, new URL(`https://${request.url}`));
    const status = 'status' in routed ? routed.status : 200;
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`);
    if ('status' in routed) return void socket.end();
    const secure = new TLSSocket(socket, { isServer: true, ...identity });
    pipeline(secure, connect(routed.port, '127.0.0.1'), secure, () => socket.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${CREDENTIALS.user}:${encodeURIComponent(CREDENTIALS.password)}@127.0.0.1:${port}`,
    authority: ca.cert,
    hosts,
    publish(name, url, protocol = 'https') {
      const origin = `${protocol}://${name}.${DOMAIN}`;
      ports.set(origin, Number(new URL(url).port));
      return origin + new URL(url).pathname;
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
      rmSync(folder, { recursive: true });
    },
  };
}
