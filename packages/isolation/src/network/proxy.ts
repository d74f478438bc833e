import { once } from 'node:events';
import { chmod } from 'node:fs/promises';
import { createServer, request, type IncomingHttpHeaders } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import type { SandboxRefusal } from '@capstan/contracts';

const MOST_CONNECTIONS = 64;
const HOP_HEADERS = /^(connection|keep-alive|proxy-.*|upgrade)$/;

interface ProxyOptions {
  hosts: string[];
  /** Without it, the proxy takes a port on the loopback. */
  socketPath?: string;
  onRefusal(refusal: SandboxRefusal): void;
}

export interface Proxy extends AsyncDisposable {
  address: string | number;
}

interface Target {
  host: string;
  port: number;
}

/** Spells the host as URLs do. A port is given only if the text has one. */
function parseAuthority(authority: string): { host: string; port?: number } | undefined {
  const host = URL.parse(`http://${authority}`)?.hostname.replace(/^\[|\]$/g, '');
  const port = /:(\d+)$/.exec(authority)?.[1];
  return host ? { host, port: port ? Number(port) : undefined } : undefined;
}

export function listedTarget(authority: string, hosts: string[]): Target | undefined {
  const { host, port = 80 } = parseAuthority(authority) ?? {};
  const isListed = hosts
    .map(parseAuthority)
    .some(
      (entry) => entry?.host === host && (entry?.port ? [entry.port] : [80, 443]).includes(port),
    );
  return host && isListed ? { host, port } : undefined;
}

const endToEnd = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.test(name)));

/** One run's only way out: an HTTP proxy that reaches the listed hosts and no others. */
export async function openProxy(options: ProxyOptions): Promise<Proxy> {
  const { hosts, socketPath } = options;
  const reason = `The network is open only to ${hosts.join(', ')}.`;
  const REFUSED = 'The sandbox has no network access to this host';
  const UNREACHABLE = 'The host could not be reached';
  const admit = (authority: string) => {
    const target = listedTarget(authority, hosts);
    const operation = `a connection to ${authority.slice(0, 300)}`;
    if (!target) options.onRefusal({ layer: 'network', operation, reason });
    return target;
  };

  const server = createServer((incoming, response) => {
    const url = URL.parse(incoming.url ?? '');
    const target = admit(url?.protocol === 'http:' ? url.host : '');
    if (!url || !target) return void response.writeHead(403, REFUSED).end(`${reason}\n`);
    const outgoing = request({
      ...target,
      agent: false,
      method: incoming.method,
      path: url.pathname + url.search,
      headers: { ...endToEnd(incoming.headers), host: url.host },
    });
    outgoing.on('response', (answer) => {
      const { statusCode = 0 } = answer;
      response.writeHead(statusCode < 100 ? 502 : statusCode, endToEnd(answer.headers));
      pipeline(answer, response, () => {});
    });
    outgoing.on('error', (error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(502, UNREACHABLE).end(`${error.message}\n`);
    });
    response.on('close', () => outgoing.destroy());
    incoming.pipe(outgoing);
  });

  server.on('connect', ({ url = '' }, client: Duplex, head: Buffer) => {
    client.on('error', () => client.destroy());
    const target = admit(url);
    if (!target) return void client.end(`HTTP/1.1 403 ${REFUSED}\r\n\r\n`);
    const unreachable = () => client.end(`HTTP/1.1 502 ${UNREACHABLE}\r\n\r\n`);
    const upstream = connect(target, () => {
      upstream.off('error', unreachable).on('error', () => client.destroy());
      client.write('HTTP/1.1 200 Connected\r\n\r\n');
      upstream.write(head);
      client.pipe(upstream).pipe(client);
    }).on('error', unreachable);
    client.on('close', () => upstream.destroy());
  });

  // The server forgets a connection once it is a tunnel.
  const clients = new Set<Duplex>();
  server.on('connection', (client) =>
    clients.add(client.on('close', () => clients.delete(client))),
  );
  server.maxConnections = MOST_CONNECTIONS;
  server.listen(socketPath ? { path: socketPath } : { host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  // Its folder keeps other users out.
  if (socketPath) await chmod(socketPath, 0o666);
  return {
    address: socketPath ?? (server.address() as AddressInfo).port,
    async [Symbol.asyncDispose]() {
      for (const client of clients) client.destroy();
      await server[Symbol.asyncDispose]();
    },
  };
}
