import type { Transport } from './transport.ts';

export class Sandbox {
  constructor(readonly http: Transport) {}
}
