import { expect, it } from 'vitest';
import { readSourceUrl, savedQuerySchema } from './config.ts';

it('reads the address of a source', () => {
  expect(readSourceUrl('postgresql://a%40b@[::1]:6543/my%20shop?sslmode=verify-full')).toEqual({
    host: '::1',
    port: 6543,
    user: 'a@b',
    database: 'my shop',
    sslMode: 'verify-full',
  });
});

it.each([
  ['postgres://reader:secret@db/shop', /password/],
  ['postgres://reader@db/shop?password=secret', /password/],
  ['postgres://reader@db/shop?sslrootcert=ca.pem', /only the option sslmode/],
  ['postgres://reader@db/shop?sslmode=maybe', /verify-full/],
  ['postgres://reader@%2Fsockets/shop', /such as/],
  ['postgres://db/shop', /such as/],
  ['postgres://reader@db/%zz', /such as/],
  ['mysql://reader@db/shop', /such as/],
])('refuses %s', (url, reason) => {
  expect(readSourceUrl(url)).toEqual({ problem: expect.stringMatching(reason) });
});

it.each([
  [{ name: 'query' }, /own data tools/],
  [{ parameters: [{ name: 'day', type: 'date', default: '2027-02-30' }] }, /type date/],
  [{ parameters: [{ name: 'top', type: 'integer', default: 1.5 }] }, /type integer/],
])('refuses a saved query with %j', (change, reason) => {
  const query = { name: 'top', description: 'The top', sql: 'SELECT 1', ...change };
  expect(savedQuerySchema.safeParse(query).error?.message).toMatch(reason);
});
