import { z } from 'zod';
import type { TurnOrigin } from '../journal/origin.ts';
import { planStateSchema } from '../plan/step-state.ts';
import type { FileListing } from '../workspace/receipts.ts';
import { partSchema, type Subagent, type TranscriptPart } from './parts.ts';

export const turnStatusSchema = z.enum([
  'running',
  'paused',
  'completed',
  'partial',
  'failed',
  'cancelled',
]);
export type TurnStatus = z.infer<typeof turnStatusSchema>;

export const transcriptSchema = z.object({
  status: turnStatusSchema,
  runOpen: z.boolean(),
  parts: z.array(partSchema),
  /** The steps of a planned turn, each with its own parts. They come before `parts`. */
  plan: planStateSchema.optional(),
  /** Providers' own data, by the id of the message that it belongs to. */
  opaque: z.record(z.string(), z.string()),
  /** The answer of a turn that had an `answerSchema`. */
  value: z.unknown().optional(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});
export type Transcript = z.infer<typeof transcriptSchema>;

/** An earlier message, and what came of it. */
export interface Exchange {
  message: string;
  transcript: Transcript;
  /** Why there is a message that nobody typed. */
  origin?: TurnOrigin;
  /** What its model was told of the thread's files. */
  files?: FileListing;
}

/** The last line of the error of a turn that its thread's history will leave out. */
export const NOT_SHOWN_AGAIN = 'The model will not be shown this message again.';

export const EMPTY_TRANSCRIPT: Transcript = {
  status: 'running',
  runOpen: false,
  parts: [],
  opaque: {},
};

/** The turn's text: all that the model said to the person and did not withdraw. */
export function turnText(transcript: Pick<Transcript, 'parts'>): string {
  return transcript.parts.map((part) => (part.kind === 'text' ? part.text : '')).join('');
}

/** The parts that one writer added to a log, and the `subagentRunId` that its events carry. */
export type Run = Partial<Omit<Subagent, 'parts'>> & { parts: TranscriptPart[] };

/** The run of each try and then the turn's own, each behind those of its sub-agents. */
export function partsByRun({ plan, parts }: Transcript): Run[] {
  const runs = [...(plan?.steps.flatMap(({ tries }) => tries) ?? []), { parts }];
  return runs.flatMap((run) => [...subagentsIn(run.parts), run]);
}

export function subagentsIn(parts: TranscriptPart[]): Subagent[] {
  return parts.flatMap((part) => (part.kind === 'tool' && part.subagent ? [part.subagent] : []));
}

export function allParts(transcript: Transcript): TranscriptPart[] {
  return partsByRun(transcript).flatMap(({ parts }) => parts);
}

export function partsOfRun(transcript: Transcript, runId: string | undefined): TranscriptPart[] {
  return partsByRun(transcript).find((run) => run.runId === runId)?.parts ?? [];
}
