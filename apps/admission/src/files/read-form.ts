import type { IncomingMessage } from 'node:http';
import { finished, PassThrough } from 'node:stream';
import { MAX_UPLOAD_BYTES } from '@capstan/contracts';
import { Busboy, type BusboyHeaders, type BusboyInstance } from '@fastify/busboy';
import { invalid, ProblemError } from '../http/problem.ts';
import { fileName } from './file-name.ts';

const FIELD = 'file';
const EXPECTED = `Send multipart/form-data with one file, which has a name, in the field "${FIELD}".`;
// For the form's boundaries and headers.
const MAX_FORM_BYTES = MAX_UPLOAD_BYTES + 64 * 1024;

export interface FormFile {
  name: string;
  /** Ends only once the whole form has proved sound, and throws a problem otherwise. */
  content: AsyncIterable<Uint8Array>;
}

/** Resolves as soon as the form's file begins. */
export function readForm(request: IncomingMessage): Promise<FormFile> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > MAX_FORM_BYTES) throw tooLarge();
    const form = parserFor(request);
    const content = new PassThrough().on('error', reject);
    let name: string | undefined;

    // A client that is still sending reads the answer only if the rest is taken from it.
    function fail(problem: ProblemError): void {
      request.unpipe(form).resume();
      content.destroy(problem);
    }

    form.on('file', (field, file, sentName: string | undefined) => {
      file.on('error', () => fail(cutOff()));
      if (name !== undefined) return fail(invalid(`The form has a second file. ${EXPECTED}`));
      name = field === FIELD ? fileName(sentName ?? '') : undefined;
      if (name === undefined) return fail(invalid(EXPECTED));
      file.on('limit', () => fail(tooLarge())).pipe(content, { end: false });
      resolve({ name, content });
    });
    form.on('error', () => fail(cutOff()));
    form.on('finish', () => (name === undefined ? fail(invalid(EXPECTED)) : content.end()));
    finished(request, (error) => error && fail(cutOff()));
    request.pipe(form);
  });
}

function parserFor({ headers }: IncomingMessage): BusboyInstance {
  try {
    return Busboy({
      headers: headers as BusboyHeaders,
      limits: { fileSize: MAX_UPLOAD_BYTES, fields: 0 },
      preservePath: true,
    });
  } catch {
    throw invalid(EXPECTED);
  }
}

function tooLarge(): ProblemError {
  const detail = `The file is larger than ${MAX_UPLOAD_BYTES / 2 ** 20} MB.`;
  return new ProblemError(413, 'too_large', detail);
}

function cutOff(): ProblemError {
  return invalid('The form ends before its last boundary, so the file may not be whole.');
}
