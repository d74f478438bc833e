import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export interface KeyPair {
  cert: string;
  key: string;
}

/** Makes an authority, and with it a certificate for a loopback server and one for a client. */
export function makeCertificates(
  folder: string,
  serverName = 'localhost',
): Record<'ca' | 'server' | 'client', KeyPair> {
  function make(name: string, options: string[]): KeyPair {
    const pair = { cert: join(folder, `${name}.crt`), key: join(folder, `${name}.key`) };
    const request = 'req -x509 -days 1 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256'.split(
      ' ',
    );
    const files = ['-out', pair.cert, '-keyout', pair.key];
    execFileSync('openssl', [...request, '-subj', `/CN=${name}`, ...files, ...options], {
      stdio: 'pipe',
    });
    return pair;
  }
  const ca = make('ca', []);
  const leaf = ['-CA', ca.cert, '-CAkey', ca.key, '-addext', 'basicConstraints=CA:FALSE'];
  const server = make('server', [
    ...leaf,
    '-addext',
    `subjectAltName=DNS:${serverName},IP:127.0.0.1`,
  ]);
  return { ca, server, client: make('client', leaf) };
}
