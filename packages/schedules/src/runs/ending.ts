import {
  clip,
  NOT_SHOWN_AGAIN,
  turnText,
  type AgentRef,
  type RunEnding,
  type Transcript,
} from '@capstan/contracts';

const EXCERPT_CHARACTERS = 600;

type Verdict = Pick<RunEnding, 'status' | 'reason'>;

/** What a run has left, once none of its turns is at work or still to come. */
export interface RunRecord {
  /** Of its first turn, and of the follow-up if there is one. Empty if its thread was deleted. */
  transcripts: Transcript[];
  /** What its first turn handed to other agents. */
  hops: { ask: { to: AgentRef }; state: string }[];
  refusedTools: string[];
}

const STOPPED: Verdict = { status: 'cancelled', reason: 'It was stopped.' };

export function runEnding(record: RunRecord): RunEnding {
  const answer = answerOf(record.transcripts).trim();
  return {
    ...verdictOn(record),
    excerpt: clip(answer, EXCERPT_CHARACTERS),
    refusedTools: record.refusedTools,
  };
}

/** The follow-up has the last word, unless it said nothing. */
export function answerOf(transcripts: Transcript[]): string {
  return transcripts.map(turnText).findLast((text) => /\S/.test(text)) ?? '';
}

function verdictOn({ transcripts, hops }: RunRecord): Verdict {
  const [first, followUp] = transcripts;
  if (!first) return { status: 'cancelled', reason: 'Its record was deleted.' };
  const last = followUp ?? first;
  if (last.status === 'cancelled') return STOPPED;
  if (!followUp && hops.some(({ state }) => state === 'stopped')) return STOPPED;
  if (last.status === 'failed') return { status: 'failed', reason: flawOf(last) };

  const flawed = [last, first].find(({ status }) => status !== 'completed');
  if (flawed) return { status: 'partial', reason: flawOf(flawed) };
  const lost = hops.filter(({ state }) => !followUp || state !== 'answered');
  if (lost.length === 0) return { status: 'completed', reason: null };
  const names = [...new Set(lost.map(({ ask }) => ask.to.name))];
  return { status: 'partial', reason: `No answer came back from ${names.join(', ')}.` };
}

// A turn that had no text of its own gives its reason as its text, and has no notice.
function flawOf(transcript: Transcript): string {
  const last = transcript.parts.at(-1);
  const notice = last?.kind === 'notice' ? last.text : undefined;
  // The next run sends the same prompt, so that promise does not hold here.
  const error = transcript.error?.message.replace(`\n${NOT_SHOWN_AGAIN}`, '');
  return error ?? notice ?? clip(turnText(transcript), EXCERPT_CHARACTERS);
}
