import type { Lessons, ModelMessage, ToolImage } from '@capstan/contracts';

// Providers refuse a request with too many images, or above about 20 MB.
export const MAX_IMAGES = 8;
const MAX_BASE64_LENGTH = 15_000_000;

/** The latest of a history's images, as many as one request can hold. */
export function shownImages(messages: ModelMessage[]): Set<ToolImage> {
  const all = messages.flatMap(imagesOf);
  let length = 0;
  const latest = all.slice(-MAX_IMAGES).toReversed();
  return new Set(latest.filter(({ data }) => (length += data.length) <= MAX_BASE64_LENGTH));
}

export function imagesOf(message: ModelMessage): ToolImage[] {
  return (message.role !== 'assistant' && message.images) || [];
}

/** The paths of the uploads that a request had for its model, if its server took it only without images. */
export function refusedUploads(messages: ModelMessage[], lessons: Lessons = {}): string[] {
  if (!lessons.refusesImages && !lessons.refusesTheseImages) return [];
  const uploads = messages.flatMap((message) => (message.role === 'user' && message.images) || []);
  return uploads.map(({ path }) => path);
}
