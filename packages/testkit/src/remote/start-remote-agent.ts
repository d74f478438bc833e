import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { RunAgentInputSchema } from '@ag-ui/core/schemas';
import type { z } from 'zod';
import type { Gate } from '../model/gate.ts';
import { startSite } from '../network/site.ts';

/** An AG-UI event, raw text for the wire, a place to wait, or something to do to the response. */
export type RemoteStep =
  | { type: string; [field: string]: unknown }
  | string
  | Gate
  | ((response: ServerResponse) => unknown);

export interface RemoteRun {
  /** Counts this server's runs from 0. */
  n: number;
  input: z.output<typeof RunAgentInputSchema>;
  headers: IncomingHttpHeaders;
  /** Resolves once either side has hung up. */
  closed: Promise<void>;
}

export interface ScriptedRemoteAgent extends AsyncDisposable {
  url: string;
  runs: RemoteRun[];
}

/** An AG-UI server on loopback. It answers 422 to an input that AG-UI's own schema refuses. */
export async function startRemoteAgent(
  script: (run: RemoteRun) => RemoteStep[],
): Promise<ScriptedRemoteAgent> {
  const runs: RemoteRun[] = [];
  const site = await startSite((request, response) => {
    const closed = new Promise<void>((resolve) => response.on('close', resolve));
    const answer = async (): Promise<unknown> => {
      const { data: input, error } = RunAgentInputSchema.safeParse(await json(request));
      if (error) return response.writeHead(422).end(error.message);
      const run = { n: runs.length, input, headers: request.headers, closed };
      runs.push(run);
      return play(script(run), response);
    };
    answer().catch((error: Error) => response.destroy(error));
  });
  return { url: `${site.url}/agent`, runs, [Symbol.asyncDispose]: site[Symbol.asyncDispose] };
}

async function play(steps: RemoteStep[], response: ServerResponse): Promise<void> {
  response.setHeader('content-type', 'text/event-stream');
  for (const step of steps) {
    if (typeof step === 'function') await step(response);
    else if (typeof step !== 'string' && !('type' in step)) await step.pass();
    else {
      const text = typeof step === 'string' ? step : `data: ${JSON.stringify(step)}\n\n`;
      await new Promise((resolve) => response.write(text, resolve));
    }
  }
  response.end();
}
