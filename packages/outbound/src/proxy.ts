import { isLoopback } from '@capstan/contracts';
import { isExempt } from './no-proxy.ts';

export interface Proxy {
  /** It may hold a password, so only its host is ever shown. */
  url: URL;
  /** The environment variable that names it. */
  variable: string;
}

/** A proxy variable that cannot be used. Calls then fail, rather than go around the proxy. */
export class UnusableProxy extends Error {
  constructor(variable: string) {
    super(
      `${variable} is not a URL such as http://user:password@host:3128. ` +
        'Percent-encode any special characters in the password.',
    );
  }
}

// Where the deployment's own services find each other.
const OWN_ADDRESSES = ['CAPSTAN_WEB_URL', 'CAPSTAN_MCP_URL', 'CAPSTAN_ADMISSION_URL'];

/** The proxy through which an address is reached, if any. Throws `UnusableProxy`. */
export function proxyFor(target: URL, env: NodeJS.ProcessEnv = process.env): Proxy | undefined {
  const name = target.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const variable = [name, name.toUpperCase()].find((spelling) => env[spelling]?.trim());
  if (!variable || isLoopback(target) || isOwn(target, env)) return undefined;
  if (isExempt(target, `${env.no_proxy ?? ''},${env.NO_PROXY ?? ''}`)) return undefined;

  const value = env[variable]?.trim() ?? '';
  const url = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (!url || !isUsable(url)) throw new UnusableProxy(variable);
  return { url, variable };
}

function isOwn({ origin, hostname }: URL, env: NodeJS.ProcessEnv): boolean {
  return (
    [env.CAPSTAN_HOST, `[${env.CAPSTAN_HOST}]`].includes(hostname) ||
    OWN_ADDRESSES.some((setting) => URL.parse(env[setting] ?? '')?.origin === origin)
  );
}

function isUsable({ protocol, username, password, pathname, search, hash }: URL): boolean {
  try {
    decodeURIComponent(`${username}:${password}`);
  } catch {
    return false;
  }
  // An unencoded `/`, `?` or `#` in a password would make its user's name the host.
  return /^https?:$/.test(protocol) && !(pathname + search + hash).includes('@');
}
