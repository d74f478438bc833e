import { emptyAuthorityVariable } from './authorities.ts';
import { type Proxy, UnusableProxy } from './proxy.ts';

export interface Advice {
  /** Whole sentences, free of credentials. Show them instead of the error, which may hold some. */
  text: string;
  /** Whether trying again is useless until an operator acts. */
  lasting: boolean;
}

const UNKNOWN_AUTHORITY = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|CERT_UNTRUSTED/;
const PROXY_STATUS = /Proxy (?:response|Authentication Required) \((\d{3})\)/;

const proxies = new WeakMap<Error, Proxy>();

/** Records that an error befell a request which went through a proxy. */
export function noteProxy(error: Error, proxy: Proxy): void {
  proxies.set(error, proxy);
}

/** What to do about a failure, if a proxy or an unknown authority is among its causes. */
export function networkAdvice(error: unknown): Advice | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof UnusableProxy) return { text: error.message, lasting: true };
  if (UNKNOWN_AUTHORITY.test(codeOf(error))) return { text: authorityAdvice(), lasting: true };
  const proxy = proxies.get(error);
  return (proxy && proxyAdvice(error, proxy)) ?? networkAdvice(error.cause);
}

function authorityAdvice(): string {
  const empty = emptyAuthorityVariable(process.env);
  const fix = empty
    ? `${empty} names no readable PEM file of certificates: correct it`
    : "Set NODE_EXTRA_CA_CERTS to that authority's PEM file";
  return `The certificate was signed by an unknown authority. ${fix}, and restart Capstan.`;
}

function proxyAdvice(error: Error, { url, variable }: Proxy): Advice | undefined {
  const subject = `The proxy at ${url.host}`;
  const status = Number(
    'statusCode' in error ? error.statusCode : PROXY_STATUS.exec(error.message)?.[1],
  );
  if (status === 407) {
    const fix = `Put the right ones in ${variable}, as http://user:password@host:port.`;
    return { text: `${subject} wants a user and a password. ${fix}`, lasting: true };
  }
  if (status) {
    const fix = 'Allow the host there, or add it to NO_PROXY.';
    return { text: `${subject} answered ${status}. ${fix}`, lasting: status < 500 };
  }
  if (!isFailureToConnect(error)) return undefined;
  const fix = `Correct ${variable}, or add the host to NO_PROXY.`;
  return { text: `${subject} made no connection (${codeOf(error)}). ${fix}`, lasting: false };
}

function isFailureToConnect(error: Error): boolean {
  if (error instanceof AggregateError) return true;
  if ('syscall' in error) return error.syscall === 'connect' || error.syscall === 'getaddrinfo';
  return /^(ERR_PROXY_TUNNEL|UND_ERR_(PRX_CONN|CONNECT_TIMEOUT))$/.test(codeOf(error));
}

function codeOf(error: Error): string {
  return 'code' in error ? String(error.code) : '';
}
