import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import type { Media } from './media.ts';

// The standard asks for 1,024, but browsers honour a later declaration too, so pages have them.
const DECLARATION_BYTES = 16 * 1024;

/** Decodes as a browser does: by a byte order mark, the header, the page's own word, or a guess. */
export function decode(bytes: Uint8Array, { kind, charset }: Media): string {
  const options = {
    transportLayerEncodingLabel: charset,
    defaultEncoding: beginsAsUtf8(bytes) ? 'UTF-8' : 'windows-1252',
    ...(kind === 'xml'
      ? { xml: true }
      : { maxPrescanBytes: kind === 'text' ? 0 : DECLARATION_BYTES }),
  };
  return legacyHookDecode(bytes, sniffEncoding(bytes, options));
}

// The size limit may have cut the last character in two.
function beginsAsUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}
