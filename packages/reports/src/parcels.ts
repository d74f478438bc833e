import type { Parcel } from '@capstan/contracts';
import type { Store } from '@capstan/store';

// NATS refuses 1 MB, and escaping can double this.
const INLINE_BYTES = 256 * 1024;

export async function pack({ blobs }: Store, value: object): Promise<Parcel> {
  const json = JSON.stringify(value);
  return Buffer.byteLength(json) <= INLINE_BYTES ? json : blobs.put(Buffer.from(json));
}

export async function unpack({ blobs }: Store, parcel: Parcel): Promise<unknown> {
  return JSON.parse(typeof parcel === 'string' ? parcel : String(await blobs.read(parcel)));
}
