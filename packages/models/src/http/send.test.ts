import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { deltaEvent, DONE_EVENT, startModel } from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { useProvider } from '../testing/provider.ts';

const provider = useProvider();
const ANSWER = deltaEvent({ content: 'Hi' }, 'stop');

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    server,
    model: { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
  };
}

it('uses one connection for calls in a row', async () => {
  const { call, requests } = provider({ raw: [ANSWER] });
  await call();
  await call();
  expect(requests[1]!.clientPort).toBe(requests[0]!.clientPort);
});

it('sends no call on the connection that llama.cpp is about to close', async () => {
  const ports = new Set<number | undefined>();
  const { model } = await serve(({ socket }, response) => {
    ports.add(socket.remotePort);
    response.setHeader('server', 'llama.cpp').end(ANSWER + DONE_EVENT);
  });
  await provider({}).call({ model });
  await sleep(10);
  await provider({}).call({ model });
  expect(ports.size).toBe(2);
});

it('does not repeat a request that a kept connection took and dropped', async () => {
  let taken = 0;
  const { model } = await serve((request, response) => {
    if (++taken === 1) response.end(ANSWER);
    else request.resume().on('end', () => request.socket.destroy());
  });
  await provider({}).call({ model });
  expect(await provider({}).failure({ model })).toMatchObject({ kind: 'transient' });
  expect(taken).toBe(2);
});

it('does not repeat a request that a new connection took and dropped', async () => {
  let taken = 0;
  const { model } = await serve((request) => {
    taken += 1;
    request.resume().on('end', () => request.socket.destroy());
  });
  expect(await provider({}).failure({ model })).toMatchObject({
    kind: 'transient',
    accepted: true,
  });
  expect(taken).toBe(1);
});

it('names a server that is down, and knows that nothing was billed', async () => {
  const gone = await startModel();
  await gone.close();
  const error = await provider({}).failure({ model: { baseUrl: gone.url } });
  expect(error).toMatchObject({ kind: 'transient', accepted: false });
  expect(error.message).toContain(`${new URL(gone.url).host} could not be reached`);
});

it('does not retry when no secure connection can be made', async () => {
  const { failure, model } = provider({});
  const error = await failure({ model: { baseUrl: model.baseUrl.replace('http', 'https') } });
  expect(error).toMatchObject({ kind: 'denied', accepted: false });
});

it('follows a redirect within the origin', async () => {
  const moved = { status: 307, headers: { location: '/v1/chat/completions' } };
  const { call, requests } = provider(({ number }) => (number === 0 ? moved : { text: 'Hi' }));
  expect((await call({ apiKey: 'key' })).message.text).toBe('Hi');
  expect(requests[1]!.headers.authorization).toBe('Bearer key');
});

it('gives up on redirects that go round in circles', async () => {
  const { failure } = provider({ status: 308, headers: { location: '/v1/chat/completions' } });
  expect((await failure()).message).toContain('308, a redirect');
});

it('sends nothing to another origin that a redirect names', async () => {
  let reached = 0;
  const { model } = await serve((_, response) => response.end(String((reached += 1))));
  const error = await provider({ status: 307, headers: { location: model.baseUrl } }).failure();
  expect(error.kind).toBe('denied');
  expect(error.message).toContain(model.baseUrl);
  expect(reached).toBe(0);
});

it('reports an error whose body never ends', async () => {
  const { model } = await serve((_, response) => response.writeHead(503).write('Busy'));
  expect((await provider({}).failure({ model })).message).toMatch(/503.*Busy/);
});

it.each(['/v1/', '/v1/chat/completions'])('finds the route from a base URL of %s', async (path) => {
  const { model } = await serve(({ url }, response) =>
    response.end(deltaEvent({ content: url }, 'stop')),
  );
  const reply = await provider({}).call({
    model: { baseUrl: `${model.baseUrl}${path}?version=2` },
  });
  expect(reply.message.text).toBe('/v1/chat/completions?version=2');
});
