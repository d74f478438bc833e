import { readSettings } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { offerWebTools } from './offer.ts';

const withServer = { CAPSTAN_SEARXNG_URL: 'http://searxng.test' };
const on = (name, enabled = true) => ({ name, enabled });

function offer(entries, settings) {
  const { builtIns, problem } = offerWebTools(entries, settings);
  return { names: builtIns.map(({ tool }) => tool.name), problem };
}

it('offers only what is turned on, and is silent about the rest', () => {
  expect(offer([], withServer)).toEqual({ names: [] });
  expect(offer([on('fetch', false), on('search')], withServer)).toEqual({ names: ['web__search'] });
  expect(offer([on('fetch')], {})).toEqual({ names: ['web__fetch'] });
});

it('says which setting is missing when search has no server', () => {
  expect(offer([on('fetch'), on('search')], {})).toEqual({
    names: ['web__fetch'],
    problem: expect.stringContaining('CAPSTAN_SEARXNG_URL'),
  });
});

it.each(['*', 'https://wiki.test', '10.0.0.0/33', 'wiki.test/docs'])(
  'refuses to start with %s as a private host',
  (entry) => {
    const list = 'wiki.test:8443, [fd00::1] 10.0.0.0/8';
    expect(readSettings({ CAPSTAN_WEB_PRIVATE_HOSTS: list }).CAPSTAN_WEB_PRIVATE_HOSTS).toBe(list);
    expect(() => readSettings({ CAPSTAN_WEB_PRIVATE_HOSTS: `${list},${entry}` })).toThrow(
      /CAPSTAN_WEB_PRIVATE_HOSTS.*hosts or ranges/,
    );
  },
);
