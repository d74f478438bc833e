import { readFileSync } from 'node:fs';
import { requireSetting, type Settings } from '@capstan/contracts';

/** What Temporal's client and worker connections both take. */
export interface TemporalOptions {
  address: string;
  apiKey?: string;
  tls: false | { serverRootCACertificate?: Buffer; clientCertPair?: { crt: Buffer; key: Buffer } };
}

/** For a client's channel, which would otherwise take the proxy that workers never do. */
export const WITHOUT_PROXY = { 'grpc.enable_http_proxy': 0 };

export function temporalOptions(settings: Settings): TemporalOptions {
  const url = new URL(requireSetting(settings, 'CAPSTAN_TEMPORAL_URL'));
  const { CAPSTAN_TEMPORAL_CA_FILE: caFile, CAPSTAN_TEMPORAL_CERT_FILE: certFile } = settings;
  return {
    address: url.host,
    apiKey: settings.CAPSTAN_TEMPORAL_API_KEY,
    tls: url.protocol === 'grpcs:' && {
      ...(caFile && { serverRootCACertificate: readFileSync(caFile) }),
      ...(certFile && {
        clientCertPair: {
          crt: readFileSync(certFile),
          key: readFileSync(requireSetting(settings, 'CAPSTAN_TEMPORAL_KEY_FILE')),
        },
      }),
    },
  };
}
