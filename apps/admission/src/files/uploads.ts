import {
  READ_UPLOAD,
  READ_UPLOAD_MS,
  type BlobRef,
  type ReadFile,
  type ReadOptions,
} from '@capstan/contracts';
import { Bus } from '@capstan/service';
import { Store } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ProblemError, unavailable } from '../http/problem.ts';
import { readForm } from './read-form.ts';

export interface Upload extends BlobRef {
  path: string;
}

/** Takes files in. Nothing here looks into one: that is done in the sandbox, away from credentials. */
@Injectable()
export class Uploads {
  constructor(
    private readonly store: Store,
    private readonly bus: Bus,
  ) {}

  /** For a route that `@TakesUpload()`. */
  async receive(request: FastifyRequest): Promise<Upload> {
    const { name, content } = await readForm(request.raw);
    return { path: name, ...(await this.store.blobs.putStream(content)) };
  }

  async read(file: Upload, options: ReadOptions): Promise<ReadFile> {
    const reply = await this.bus
      .request(READ_UPLOAD, { file, options }, READ_UPLOAD_MS)
      .catch(() => {
        throw unavailable('No gateway answered, so the file could not be read. Try again.');
      });
    if ('read' in reply) return JSON.parse(String(await this.store.blobs.read(reply.read)));
    throw reply.refusal === 'explosive'
      ? new ProblemError(413, 'too_large', reply.detail)
      : unavailable(reply.detail);
  }
}
