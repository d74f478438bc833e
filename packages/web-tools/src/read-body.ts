export interface Body {
  bytes: Uint8Array;
  /** Whether there was more. */
  cut: boolean;
}

/** `fetch` decompresses as it is read, so the limit holds for what a body expands to. */
export async function readBody(
  body: AsyncIterable<Uint8Array> | null,
  maxBytes: number,
): Promise<Body> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), cut: size > maxBytes };
}
