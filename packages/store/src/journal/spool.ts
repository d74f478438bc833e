import { createHash, randomUUID } from 'node:crypto';
import { open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BlobRef } from '@capstan/contracts';

export type Read = (start: number, length: number) => Promise<Uint8Array>;

/** Keeps a stream on disk while `use` runs, since its hash is known only at its end. */
export async function spool(
  source: AsyncIterable<Uint8Array>,
  use: (blob: BlobRef, read: Read) => Promise<void>,
): Promise<BlobRef> {
  const path = join(tmpdir(), `capstan-${randomUUID()}`);
  await using file = await open(path, 'wx+', 0o600);
  // Without a name, it cannot outlive a killed process.
  await unlink(path);

  const hash = createHash('sha256');
  let size = 0;
  for await (const chunk of source) {
    hash.update(chunk);
    size += chunk.length;
    await file.appendFile(chunk);
  }
  const blob = { hash: hash.digest('hex'), size };
  await use(blob, async (start, length) => {
    const buffer = Buffer.allocUnsafe(Math.min(length, size - start));
    await file.read(buffer, 0, buffer.length, start);
    return buffer;
  });
  return blob;
}
