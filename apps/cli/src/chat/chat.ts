import { styleText } from 'node:util';
import type { TurnStatus } from '@capstan/client';
import { connect } from '../connect.ts';
import { Keyboard } from '../terminal/keyboard.ts';
import { printable } from '../terminal/printable.ts';
import { readMessage } from '../terminal/read-input.ts';
import { allowanceWarnings } from './allowances.ts';
import { readChoices, type ChoiceFlags } from './choices.ts';
import { Conversation } from './conversation.ts';
import { EXIT_CODES, INTERRUPTED } from './exit-codes.ts';
import { Follower } from './follower.ts';
import { Pause } from './pause.ts';
import { TurnView, type Screen } from './turn-view.ts';

export interface ChatOptions extends ChoiceFlags {
  agent?: string;
  thread?: string;
  stream?: boolean;
  skipApprovals?: boolean;
  wait?: boolean;
  detach?: boolean;
}

type Work = (followerOf: (threadId: string) => Follower) => Promise<TurnStatus | undefined>;

const screen: Screen = {
  answer: (words) => void process.stdout.write(words),
  remark: (line) => console.error(styleText('dim', line, { stream: process.stderr })),
};

export async function chat(words: string[], options: ChatOptions): Promise<void> {
  const choices = await readChoices(options);
  const client = connect();
  const conversation = await Conversation.open(client, options);
  const keyboard = new Keyboard();
  const pause = new Pause(client, keyboard, options);
  const structured = choices.answerSchema !== undefined;
  const live = !structured && (options.stream ?? process.stdout.isTTY);
  let { skipApprovals } = options;
  let stop: AbortController | undefined;

  // The first Ctrl-C stops the turn. Any other leaves.
  process.on('SIGINT', () =>
    stop?.signal.aborted === false ? stop.abort() : process.exit(INTERRUPTED),
  );
  process.once('exit', () => {
    if (conversation.threadId) screen.remark(`Continue with --thread ${conversation.threadId}`);
  });

  /** Ctrl-C stops `work` for as long as it lasts, and its last turn gives the exit code. */
  async function watch(work: Work): Promise<TurnStatus | undefined> {
    const { signal } = (stop = new AbortController());
    const newView = (): TurnView => new TurnView(screen, { live, structured });
    const following = { client, pause, newView, stop: signal, detach: options.detach };
    try {
      const status = await work((threadId) => new Follower({ ...following, threadId }));
      if (!status) return undefined;
      process.exitCode = EXIT_CODES[status];
      for (const warning of await allowanceWarnings(client, conversation.agent.id))
        screen.remark(printable(warning));
      return status;
    } finally {
      stop = undefined;
    }
  }

  function send(message: string): Promise<TurnStatus | undefined> {
    const sent = conversation.send(message, { ...choices, skipApprovals });
    // Skipping is chosen for one turn, never for a conversation.
    skipApprovals = undefined;
    return watch(async (followerOf) => {
      const { threadId, turnId } = await sent;
      return followerOf(threadId).show(turnId);
    });
  }

  if (words.length > 0) {
    await send(await readMessage(words));
  } else {
    const { threadId } = conversation;
    const status = threadId && (await watch((followerOf) => followerOf(threadId).catchUp()));
    if (status !== 'paused') await converse(conversation.agent.name, keyboard, send);
  }
  keyboard.close();
}

/** Sends each line of standard input as a message. */
async function converse(
  agent: string,
  { lines, atTerminal, ended }: Keyboard,
  send: (message: string) => Promise<TurnStatus | undefined>,
): Promise<void> {
  if (ended.aborted) return;
  if (atTerminal) {
    screen.remark(`Chatting with ${agent}. Ctrl-C stops an answer, and Ctrl-D leaves.`);
    lines.prompt();
  }
  for await (const line of lines) {
    try {
      // The next line would cancel a turn that is left paused.
      if (line.trim() && (await send(line)) === 'paused') return;
    } catch (error) {
      // A person can try again, but a script's later lines would build on a lost one.
      if (!atTerminal) throw error;
      screen.remark(printable((error as Error).message));
    }
    if (atTerminal && !ended.aborted) lines.prompt();
  }
  if (atTerminal) screen.remark('');
}
