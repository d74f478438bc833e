import { MESSAGE_AGENT } from '../handoff/message-agent.ts';
import { ASK_PERSON } from '../interrupts/ask-person.ts';
import { READ_TRACE } from '../plan/read-trace.ts';
import { READ_RESULT } from '../workspace/receipts.ts';

const OWN_NAMES = new Set([ASK_PERSON.name, MESSAGE_AGENT, READ_RESULT.name, READ_TRACE.name]);

// `surfaces` is not among them: callers were free to use it before that group came.
const OWN_GROUPS = [
  'a2a',
  'agui',
  'contracts',
  'data',
  'documents',
  'ext',
  'math',
  'remote',
  'reports',
  'sandbox',
  'schedules',
  'sellers',
  'skills',
  'state',
  'time',
  'tools',
  'web',
];

/** Rules and journals know Capstan's tools by name, so no caller's tool may have one of these. */
export function isOwnToolName(name: string): boolean {
  return OWN_NAMES.has(name) || OWN_GROUPS.some((group) => name.startsWith(`${group}__`));
}
