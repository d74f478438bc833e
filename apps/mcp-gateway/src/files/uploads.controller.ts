import { READ_UPLOAD, READ_UPLOAD_MS, type ReadUpload, type UploadRead } from '@capstan/contracts';
import { FileReader } from '@capstan/readers';
import { Store } from '@capstan/store';
import { Controller } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';

@Controller()
export class UploadsController {
  constructor(
    private readonly store: Store,
    private readonly reader: FileReader,
  ) {}

  @MessagePattern(READ_UPLOAD.subject)
  async read(
    @Payload({ schema: READ_UPLOAD.payload }) { file, options }: ReadUpload,
  ): Promise<UploadRead> {
    const outcome = await this.reader.read(file, options, AbortSignal.timeout(READ_UPLOAD_MS));
    if ('refusal' in outcome) return outcome;
    return { read: await this.store.blobs.put(Buffer.from(JSON.stringify(outcome))) };
  }
}
