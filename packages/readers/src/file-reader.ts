import type { BlobRef, ReadFile, ReadOptions } from '@capstan/contracts';

export type ReadOutcome =
  | ReadFile
  /** `explosive` is an archive that unpacks to too much. `unavailable` may work later. */
  | { refusal: 'explosive' | 'unavailable'; detail: string };

export class FileReader {
  async read(
    _file: BlobRef & { path: string },
    _options: ReadOptions,
    _signal: AbortSignal,
  ): Promise<ReadOutcome> {
    return { reading: { kind: 'other' }, parts: [] };
  }
}
