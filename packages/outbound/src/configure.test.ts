import { startModel, startProxy } from '@capstan/testkit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { configureOutbound } from './index.ts';

it("sends Node's own fetch, which sign-in and OAuth use, through the proxy", async () => {
  const [proxy, model] = await Promise.all([startProxy(), startModel()]);
  onTestFinished(async () => {
    proxy.close();
    await model.close();
  });
  vi.stubEnv('https_proxy', proxy.url);
  vi.stubEnv('SSL_CERT_FILE', proxy.authority);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');

  configureOutbound();

  expect((await fetch(`${proxy.publish('far', model.url)}/models`)).status).toBe(200);
  expect((await fetch(`${model.url}/models`)).status).toBe(200);
  expect(proxy.hosts).toEqual(['far.corp.test']);
});
