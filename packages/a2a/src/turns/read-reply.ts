import {
  answerSchema,
  describeIssues,
  isObject,
  parseJson,
  type Answer,
  type Interrupt,
} from '@capstan/contracts';
import type { GivenAnswer } from '@capstan/door';
import { z } from 'zod';
import { A2aError } from '../rpc/errors.ts';
import type { Part } from '../wire/task.ts';
import { textOf } from './read-message.ts';

const APPROVAL = /^(approved?|yes)[.!]?$/i;
const DENIAL = /^(deny|denied|reject|decline|no)[.!]?$/i;

const dataSchema = answerSchema.extend({ interruptId: z.string().optional() });

type Reply = Required<GivenAnswer>;

/**
 * What a message to a task that needs input says to the interrupts that are `open`. Each data part
 * is an answer. Without any, its text is. One that names no interrupt is for the first. A question
 * or a form also takes plain data, which has none of an answer's keys.
 */
export function readReply(parts: Part[], open: [Interrupt, ...Interrupt[]]): Reply[] {
  if (parts.some((part) => 'raw' in part || 'url' in part)) {
    throw new A2aError('content_type_not_supported', 'A reply takes text or data, and no file.');
  }
  const [first] = open;
  const data = parts.filter((part) => 'data' in part);
  if (data.length > 0 && data.every(isPlain)) {
    if (first.kind === 'question') return [{ id: first.id, answer: { text: wordsOf(parts) } }];
    if (isForm(first)) return [{ id: first.id, answer: readForm(wordsOf(data)) }];
  }
  const answers = parts.flatMap((part, at) =>
    'data' in part ? readData(part.data, at, open) : [],
  );
  if (new Set(answers.map(({ id }) => id)).size < answers.length) {
    throw invalid('message.parts: two answer the same interrupt. Give each its interruptId.');
  }
  if (answers.length > 0) return answers;
  return [{ id: first.id, answer: readText(wordsOf(parts), first) }];
}

function isPlain({ data }: { data: unknown }): boolean {
  return !isObject(data) || !Object.keys(dataSchema.shape).some((key) => key in data);
}

function isForm({ kind, request }: Interrupt): boolean {
  return kind === 'input' && request.mode === 'form';
}

function wordsOf(parts: Part[]): string {
  return parts.flatMap(textOf).join('\n');
}

function readData(data: unknown, at: number, open: [Interrupt, ...Interrupt[]]): Reply {
  const place = `message.parts.${at}.data`;
  const parsed = dataSchema.safeParse(data);
  if (parsed.error) {
    const shape = 'must be { decision }, { text } or { values }, with an optional interruptId';
    throw invalid(`${place}: ${shape}. ${describeIssues(parsed.error.issues)}`);
  }
  const { interruptId: id = open[0].id, ...answer } = parsed.data;
  if (open.some((interrupt) => interrupt.id === id)) return { id, answer };
  throw invalid(
    `${place}.interruptId: this task waits only for ${open.map((one) => one.id).join(', ')}`,
  );
}

// Only a whole word decides, so "yes, but not to production" approves nothing.
function readText(text: string, interrupt: Interrupt): Answer {
  const said = text.trim();
  if (!said) throw invalid('message.parts: the reply must not be empty');
  if (interrupt.kind === 'question') return { text };
  if (DENIAL.test(said)) return { decision: 'deny' };
  if (isForm(interrupt)) return readForm(said);
  if (APPROVAL.test(said)) return { decision: 'approve' };
  throw invalid('This task waits for a decision. Reply with the one word "approve" or "deny".');
}

function readForm(said: string): Answer {
  const values = parseJson(said);
  const answer = isObject(values) ? answerSchema.safeParse({ values }).data : undefined;
  if (answer) return answer;
  throw invalid(
    'This task waits for a form. Reply with a JSON object of its fields, or with "deny".',
  );
}

function invalid(detail: string): A2aError {
  return new A2aError('invalid_params', detail);
}
