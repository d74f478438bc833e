import type { ModelMessage, ToolImage, UploadedImage } from '@capstan/contracts';
import {
  imageLabel,
  IMAGES_LEFT_OUT,
  labelledImage,
  sendableUploads,
} from '../../chat/sendable.ts';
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
      if (this.#shown.has(image))
        this.#waiting.push(...labelledImage(imageLabel(index, callId), image));
    }
    return images.every((image) => this.#shown.has(image)) ? '' : `\n${IMAGES_LEFT_OUT}`;
  }

  /** A user's message, with all that is held and with its own images. */
  contentOf(message: { text: string; images?: UploadedImage[] }): string | JsonObject[] {
    const { parts: own, text } = sendableUploads(message, this.#shown);
    const parts = [...this.release(), ...own];
    return parts.length > 0 ? [...parts, { type: 'text', text }] : text;
  }

  /** The content parts of all that is held. */
  release(): JsonObject[] {
    const parts = this.#waiting;
    this.#waiting = [];
    return parts;
  }
}
