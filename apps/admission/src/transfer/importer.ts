import {
  chooseAgent,
  FIRST_AGENT,
  type Actor,
  type Agent,
  type ImportQuery,
  type ImportReport,
} from '@capstan/contracts';
import { Store } from '@capstan/store';
import { pastThread, readImport, whyUnreadable } from '@capstan/transfer';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { Uploads } from '../files/uploads.ts';
import { invalid, ProblemError } from '../http/problem.ts';
import { agentMeant } from '../roster/agent-meant.ts';

// Each holds its whole file in memory.
const IMPORTS_AT_ONCE = 2;

type AgentFor = (name: string | undefined) => Agent;

@Injectable()
export class Importer {
  readonly #inTurn = pLimit(IMPORTS_AT_ONCE);

  constructor(
    private readonly store: Store,
    private readonly uploads: Uploads,
  ) {}

  /** Takes the file from a form, or from a body of JSON. */
  async take(caller: Actor, request: FastifyRequest, query: ImportQuery): Promise<ImportReport> {
    const agentFor = await this.#agentsOf(caller, query);
    if (request.body !== undefined) {
      return this.#import(caller, fileOf(request.body), agentFor);
    }
    const upload = await this.uploads.receive(request);
    return this.#inTurn(async () =>
      this.#import(caller, await this.store.blobs.read(upload), agentFor),
    );
  }

  async #import(caller: Actor, file: Buffer, agentFor: AgentFor): Promise<ImportReport> {
    const fault = await whyUnreadable(file);
    if (fault) throw invalid(fault);

    const report: ImportReport = { threads: [], skipped: [] };
    for await (const reading of readImport(file)) {
      if (reading.outcome === 'skipped') {
        const { position, title, reason } = reading;
        report.skipped.push({ position, title, reason });
      } else {
        const agent = agentFor(reading.thread.agent);
        const past = await pastThread(reading.thread, new Date());
        report.threads.push(await this.store.imports.add(caller.id, agent.id, past));
      }
    }
    return report;
  }

  async #agentsOf(caller: Actor, { agent: asked }: ImportQuery): Promise<AgentFor> {
    const visible = await this.store.agents.visibleTo(caller);
    const named = (name: string | undefined): Agent | undefined => {
      const choice = name === undefined ? undefined : chooseAgent(name, visible);
      return choice && 'agent' in choice ? choice.agent : undefined;
    };
    const usual = asked ? agentMeant(asked, visible) : (named(FIRST_AGENT) ?? visible[0]);
    if (!usual) {
      throw new ProblemError(
        400,
        'unknown_agent',
        'You have no agent that could take these chats.',
      );
    }
    return (name) => (asked ? usual : (named(name) ?? usual));
  }
}

function fileOf(body: unknown): Buffer {
  try {
    return Buffer.from(JSON.stringify(body));
  } catch {
    throw invalid('The JSON is nested too deeply.');
  }
}
