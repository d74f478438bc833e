import type { Transport } from './transport.ts';

export class Data {
  constructor(readonly http: Transport) {}
}
