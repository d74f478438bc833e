const MARGIN = 0.05;

/** Of a window, this much is kept for the answer, unless less is wanted. */
const OUTPUT_SHARE = 0.2;

/** A large message may squeeze the answer down to this. */
const LEAST_OUTPUT = { share: 0.1, tokens: 4096 };

/** The part of a request that is never cut: instructions, tools, schema and the person's message. */
export interface Fixed {
  size: number;
  /** The likely count. Only this refuses a message, so that caution turns away none that fits. */
  likely: number;
}

/** How a window is shared out, in tokens. */
export interface Layout {
  /** The window less its margin. */
  usable: number;
  /** What the input may take before something is compacted. */
  input: number;
  leastOutput: number;
  /** What history and the turn's own rounds are fitted to. */
  free: number;
  /** What they may take if they cannot be made that small. Negative if nothing fits. */
  utmost: number;
}

/** A window that is not known is `Infinity`. */
export function layOut(window: number, wantedOutput: number, fixed: Fixed): Layout {
  const usable = Math.floor(window * (1 - MARGIN));
  const input = usable - Math.min(wantedOutput, Math.ceil(window * OUTPUT_SHARE));
  const leastOutput = Math.min(
    wantedOutput,
    LEAST_OUTPUT.tokens,
    Math.ceil(window * LEAST_OUTPUT.share),
  );
  // Beside a message that seems to fill the window, there is still room for a short tool result.
  const sliver = Math.min(Math.floor(window * MARGIN), usable - leastOutput - fixed.likely);
  return {
    usable,
    input,
    leastOutput,
    free: Math.max(input - fixed.size, sliver),
    utmost: Math.max(usable - leastOutput - fixed.size, sliver),
  };
}

/** The smallest window that takes so much input without compacting it. */
export function windowFor(input: number, wantedOutput: number): number {
  return Math.ceil(
    Math.min((input + wantedOutput) / (1 - MARGIN), input / (1 - MARGIN - OUTPUT_SHARE)),
  );
}
