import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Adds the authorities in `SSL_CERT_FILE`. Node reads `NODE_EXTRA_CA_CERTS` by itself. */
export function trustAuthorities({ SSL_CERT_FILE: file }: NodeJS.ProcessEnv): void {
  const added = file ? certificatesIn(file) : [];
  if (added.length > 0) setDefaultCACertificates([...getCACertificates(), ...added]);
}

/** The variable, if any, that was meant to add an authority and adds none. */
export function emptyAuthorityVariable(env: NodeJS.ProcessEnv): string | undefined {
  return ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE'].find((variable) => {
    const file = env[variable];
    return file && certificatesIn(file).length === 0;
  });
}

// Other programs share the variable, so a stale one matters only once a certificate is refused.
function certificatesIn(file: string): string[] {
  try {
    const found = readFileSync(file, 'utf8').match(CERTIFICATE) ?? [];
    return found.map((text) => new X509Certificate(text).toString());
  } catch {
    return [];
  }
}
