import { once } from 'node:events';
import { freePort, startModel, startProxy } from '@capstan/testkit';
import { fetch } from 'undici';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { networkAdvice, outboundDispatcher, outboundRequest } from './index.ts';

const [proxy, model] = await Promise.all([startProxy(), startModel()]);
const secure = `${proxy.publish('models', model.url)}/models`;
const plain = `${proxy.publish('models', model.url, 'http')}/models`;
const closed = `127.0.0.1:${await freePort()}`;
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  proxy.close();
  await model.close();
});

function useProxy(url: string): void {
  for (const name of ['https_proxy', 'http_proxy']) vi.stubEnv(name, url);
  for (const name of ['no_proxy', 'NO_PROXY', 'NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE']) {
    vi.stubEnv(name, '');
  }
}

const CLIENTS = {
  async fetch(url: string) {
    const response = await fetch(url, { dispatcher: outboundDispatcher() });
    await response.text();
    return response.status;
  },
  async request(url: string) {
    const [response] = await once(outboundRequest(new URL(url), {}).end(), 'response');
    return response.resume().statusCode;
  },
};

describe.each(Object.entries(CLIENTS))('%s', (_, get) => {
  const adviceOn = (url: string) => get(url).catch(networkAdvice);

  it('sends plain HTTP to the proxy without a tunnel, which most proxies would refuse', async () => {
    useProxy(proxy.url);
    expect(await get(plain)).toBe(200);
  });

  it.each([
    ['an unknown authority', proxy.url, secure, /Set NODE_EXTRA_CA_CERTS/, true],
    ['a wrong password', proxy.url.replace('word', 'hunter2'), secure, /wants a user/, true],
    ['a refused host', proxy.url, 'https://other.corp.test', /answered 403/, true],
    ['a proxy that is down', `http://me:hunter2@${closed}`, secure, /made no connection/, false],
    ['a proxy that is no URL', 'http://me:hunter2/@', secure, /https_proxy is not a URL/, true],
  ])('names the fix for %s', async (__, through, url, fix, lasting) => {
    useProxy(through);
    const advice = await adviceOn(url);
    expect(advice).toEqual({ text: expect.stringMatching(fix), lasting });
    expect(JSON.stringify(advice)).not.toContain('hunter2');
  });

  it('says when the file of authorities holds none', async () => {
    useProxy(proxy.url);
    vi.stubEnv('SSL_CERT_FILE', import.meta.filename);
    expect(JSON.stringify(await adviceOn(secure))).toContain('SSL_CERT_FILE names no readable PEM');
  });
});
