import { describe, expect, it } from 'vitest';
import { bash, listen, python, useBench } from '../testing/bench.ts';
import { listedTarget } from './proxy.ts';

const fetching = (authority: string) =>
  python(`
from urllib.request import urlopen
print(urlopen("http://${authority}/path?q=1", b"sent").read().decode())`);

// What a client does for HTTPS, without the TLS.
const tunnelling = (port: number) =>
  python(`
import http.client, os
connection = http.client.HTTPConnection(os.environ["https_proxy"].removeprefix("http://"))
connection.set_tunnel("127.0.0.1", ${port})
connection.request("GET", "/")
print(connection.getresponse().read().decode())`);

const kernel = useBench();

describe.each([
  { tier: "the kernel's tier", bench: kernel },
  { tier: 'the weak tier', bench: useBench(() => []) },
])('with hosts granted in $tier', ({ bench }) => {
  it('reaches a listed host, plainly and through a tunnel', async () => {
    const { authority, port } = await listen((request, response) => {
      response.write(`${request.method} ${request.url} `);
      request.pipe(response);
    });
    const hosts = [authority];
    const run = await bench.run(fetching(authority), { hosts });
    expect(run).toMatchObject({ stdout: 'POST /path?q=1 sent\n', refusals: [] });
    expect((await bench.run(tunnelling(port), { hosts })).stdout).toBe('GET / \n');
  });

  it('refuses any other host visibly, also after a redirect', async () => {
    const other = await listen();
    const listed = await listen((_request, response) => {
      response.writeHead(302, { location: `http://${other.authority}/` }).end();
    });
    const refusal = {
      layer: 'network',
      operation: `a connection to ${other.authority}`,
      reason: `The network is open only to ${listed.authority}.`,
    };
    for (const code of [fetching(listed.authority), tunnelling(other.port)]) {
      const run = await bench.run(code, { hosts: [listed.authority] });
      expect(run).toMatchObject({ exitCode: 1, refusals: [refusal] });
      expect(run.stderr).toContain('no network access to this host');
    }
    expect(other.connections()).toBe(0);
    expect((await bench.control(fetching(listed.authority))).stdout).toBe('served\n');
  });

  it('says so when a listed host hangs up', async () => {
    const { authority } = await listen((request) => request.socket.destroy());
    const run = await bench.run(fetching(authority), { hosts: [authority] });
    expect(run).toMatchObject({ stderr: expect.stringContaining('502'), refusals: [] });
  });

  it('ends a run that still has a connection open', async () => {
    const stop = new AbortController();
    const { authority, port } = await listen(() => stop.abort());
    const run = await bench.run(tunnelling(port), { hosts: [authority], signal: stop.signal });
    expect(run.ending).toBe('stopped');
  });
});

it('opens no way past the proxy, even to a listed host', async () => {
  const listener = await listen();
  const code = bash(`: <>/dev/tcp/127.0.0.1/${listener.port}`);
  const run = await kernel.run(code, { hosts: [listener.authority] });
  expect(run.refusals).toMatchObject([{ reason: expect.stringContaining('HTTP proxy') }]);
  expect(listener.connections()).toBe(0);
  expect((await kernel.control(code)).exitCode).toBe(0);
});

it.each([
  ['api.example', true],
  ['API.example:443', true],
  ['files.example:8443', true],
  ['api.example:22', false],
  ['files.example:443', false],
  ['sub.api.example', false],
  ['api.example.other.example', false],
  ['api.example@other.example', false],
  ['', false],
])('takes %j for listed: %s', (authority, isListed) => {
  const target = listedTarget(authority, ['api.example', 'files.example:8443']);
  expect(target !== undefined).toBe(isListed);
});
