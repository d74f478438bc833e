import type { Transport } from './transport.ts';

export class Reports {
  constructor(readonly http: Transport) {}
}
