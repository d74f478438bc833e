import { isOnHostList } from '@capstan/outbound';

/** Asked when a webhook is made, and again for every attempt. */
export function whyNotAllowed(url: URL, allowedHosts = ''): string | undefined {
  return isOnHostList(url, allowedHosts)
    ? undefined
    : `The host ${url.host} may not be notified. An operator can allow it in CAPSTAN_WEBHOOK_HOSTS.`;
}
