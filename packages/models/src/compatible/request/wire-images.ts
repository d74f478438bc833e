import type { ModelMessage, ToolImage } from '@capstan/contracts';
import { dataUrl, imageLabel, IMAGES_LEFT_OUT } from '../../chat/sendable.ts';
import { shownImages } from '../../chat/shown-images.ts';
import type { JsonObject } from '../../json.ts';
import type { Quirks } from '../quirks.ts';

/** On this wire a tool's result is only text, so its images follow in a user's message. */
export class WireImages {
  readonly #shown: Set<ToolImage>;
  #waiting: JsonObject[] = [];

  constructor(messages: ModelMessage[], { refusesImages, refusesTheseImages }: Quirks) {
    this.#shown = shownImages(refusesImages || refusesTheseImages ? [] : messages);
  }

  /** Holds a result's images back, and returns what its text must add about those left out. */
  hold(callId: string, images: ToolImage[] = []): string {
    for (const [index, image] of images.entries()) {
      if (!this.#shown.has(image)) continue;
      const text = imageLabel(index, callId);
      const url = dataUrl(image);
      this.#waiting.push({ type: 'text', text }, { type: 'image_url', image_url: { url } });
    }
    return images.every((image) => this.#shown.has(image)) ? '' : `\n${IMAGES_LEFT_OUT}`;
  }

  /** The content parts of all that is held. */
  release(): JsonObject[] {
    const parts = this.#waiting;
    this.#waiting = [];
    return parts;
  }
}
