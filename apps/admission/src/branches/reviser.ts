import { hash } from 'node:crypto';
import type {
  Admitted,
  Me,
  Regenerated,
  Regeneration,
  Thread,
  TurnCommand,
  WorkspaceFile,
} from '@capstan/contracts';
import { Store } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { attachmentsOf } from '../files/attachments.ts';
import { shown } from '../files/workspace-files.ts';
import { found, notFound, ProblemError } from '../http/problem.ts';
import { refuseRecord } from '../threads/refuse-record.ts';
import { retired } from '../turns/admission-errors.ts';
import { TurnAdmitter } from '../turns/turn-admitter.ts';
import type { Send } from '../turns/turn-command.ts';

/** An imported turn has little more than its message. */
type Asked = Pick<TurnCommand, 'message'> & Partial<Omit<TurnCommand, 'profile'>>;

/** Admits other versions of a turn: with an edited message, or with the same one. */
@Injectable()
export class Reviser {
  constructor(
    private readonly store: Store,
    private readonly admitter: TurnAdmitter,
  ) {}

  /** A message that replaces none goes straight through. */
  async admit(send: Send): Promise<Admitted> {
    const replaces = send.replaces?.toLowerCase();
    if (!replaces) return this.admitter.admit(send);
    const { asked, files } = await this.#original(send.thread, replaces);
    if (asked.origin) throw notTyped('Only a message that you typed can be edited.');
    return this.admitter.admit({
      files: files.map(({ id }) => id),
      history: asked.history,
      withoutTools: wasWithoutTools(asked),
      ...send,
      replaces,
    });
  }

  async regenerate(
    caller: Me,
    turnId: string,
    idempotencyKey: string,
    options: Regeneration,
  ): Promise<Regenerated> {
    const { threadId } = found(await this.store.turns.find(caller, turnId), 'turn');
    const thread = found(await this.store.threads.find(caller, threadId), 'turn');
    const { asked, files } = await this.#original(thread, turnId);
    if (asked.origin && asked.origin.kind !== 'surface')
      throw notTyped('Only an answer to your own message or action can be regenerated.');
    const { profile } = options;
    const moves = profile !== undefined && profile !== thread.profile;
    const send: Send = {
      ...again(asked),
      reasoning: moves ? undefined : (thread.reasoning ?? undefined),
      ...options,
      caller,
      thread,
      idempotencyKey,
      replaces: turnId,
      files: files.map(({ id }) => id),
    };
    const placed = moves ? await this.#inCopy({ ...send, replaces: turnId, profile }, files) : send;
    return { ...(await this.admitter.admit(placed)), threadId: placed.thread.id };
  }

  async #original(
    thread: Thread,
    turnId: string,
  ): Promise<{ asked: Asked; files: WorkspaceFile[] }> {
    refuseRecord(thread);
    const turn = await this.store.turns.load(turnId);
    if (turn?.threadId !== thread.id) throw notFound('turn in this thread');
    const attachments = await attachmentsOf(this.store, thread.id, [turnId]);
    return { asked: turn.command, files: attachments.get(turnId) ?? [] };
  }

  /** A thread keeps its profile, so another profile answers in a copy. A refusal leaves none behind. */
  async #inCopy(
    send: Send & { replaces: string; profile: string },
    attached: WorkspaceFile[],
  ): Promise<Send> {
    const { caller, thread, replaces, profile, idempotencyKey } = send;
    const { threads, branches, files } = this.store;
    const copyId = idFrom([replaces, idempotencyKey]);
    if (!(await threads.find(caller, copyId))) {
      await this.admitter.check({ ...send, thread: { ...thread, profile: null } });
      await branches.copyBefore({ id: replaces, threadId: thread.id }, copyId, profile);
    }
    const copy = await threads.find(caller, copyId);
    if (!copy) throw retired();
    const copies = (await files.versions(copyId))
      .map(shown)
      .filter(({ path, createdAt }) =>
        attached.some((file) => file.path === path && file.createdAt === createdAt),
      );
    return { ...send, thread: copy, files: copies.map(({ id }) => id) };
  }
}

function notTyped(detail: string): ProblemError {
  return new ProblemError(409, 'not_typed', detail);
}

/** What of a turn's request holds for its regeneration. Leave to skip approvals does not. */
function again(asked: Asked): Pick<Send, 'message'> & Partial<Send> {
  const { message, origin, briefing, history, mode, answerSchema } = asked;
  const withoutTools = wasWithoutTools(asked);
  return {
    message,
    origin,
    briefing,
    history,
    mode,
    answerSchema,
    withoutTools,
    regenerated: true,
  };
}

// A command does not keep that option, only what came of it.
function wasWithoutTools({ agent, interactive }: Asked): boolean {
  if (!agent || interactive || agent.url !== undefined || agent.mode !== 'direct') return false;
  return [...agent.tools, ...(agent.skills ?? []), ...agent.handsTo].length === 0;
}

/** The same for every repeat of a request. */
function idFrom(cause: string[]): string {
  const digest = hash('sha256', JSON.stringify(cause));
  return digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
