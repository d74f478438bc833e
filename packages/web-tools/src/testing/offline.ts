import dns from 'node:dns';
import { afterEach, beforeEach, vi } from 'vitest';

/** Keeps a file's tests from the machine's proxy and resolver, even if the code under test is wrong. */
export function stayOffline(): void {
  beforeEach(() => {
    for (const name of ['http_proxy', 'https_proxy', 'no_proxy']) {
      vi.stubEnv(name, '');
      vi.stubEnv(name.toUpperCase(), '');
    }
    vi.spyOn(dns, 'lookup').mockImplementation((name, ...rest: unknown[]) => {
      const answer = rest.at(-1) as (error: Error | null, found?: dns.LookupAddress[]) => void;
      // A server looks up the address that it listens on.
      if (name === '127.0.0.1') setImmediate(answer, null, [{ address: name, family: 4 }]);
      else setImmediate(answer, new Error(`${name} was looked up.`));
    });
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
}
