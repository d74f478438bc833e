// A reading of a zone's clocks is held as the instant at which clocks in UTC show the same.

const SECOND_MS = 1000;
const DAY_MS = 86_400_000;

/** Converts between instants and what the clocks of one time zone show, both in milliseconds. */
export class WallClock {
  readonly #format: Intl.DateTimeFormat;

  constructor(timeZone: string) {
    this.#format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  }

  readingAt(instant: number): number {
    return instant + this.#offsetAt(instant);
  }

  /**
   * When the clocks first show this or later: the first pass of a reading that they repeat, and the
   * moment of the jump for one that they skip.
   */
  firstReaches(reading: number): number {
    const offsets = [reading - DAY_MS, reading + DAY_MS].map((near) => this.#offsetAt(near));
    let early = reading - Math.max(...offsets);
    let late = reading - Math.min(...offsets);
    if (this.readingAt(early) === reading) return early;
    while (late - early > 1) {
      const middle = Math.floor((early + late) / 2);
      if (this.readingAt(middle) >= reading) late = middle;
      else early = middle;
    }
    return late;
  }

  #offsetAt(instant: number): number {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(this.#format.format(instant)) ?? [];
    const size = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * SECOND_MS;
    return sign === '-' ? -size : size;
  }
}
