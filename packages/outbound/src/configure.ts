import { setGlobalDispatcher } from 'undici';
import { trustAuthorities } from './authorities.ts';
import { outboundDispatcher } from './dispatcher.ts';

/** Makes this process's `fetch` honour the proxy, and all its TLS the private authorities. */
export function configureOutbound(): void {
  trustAuthorities(process.env);
  setGlobalDispatcher(outboundDispatcher());
}
