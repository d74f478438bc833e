import { execFileSync } from 'node:child_process';
import type { Stack } from '@capstan/testkit';
import { Client, Connection } from '@temporalio/client';
import { onTestFinished } from 'vitest';

/** A client of the Temporal server that a stack runs, until the test ends. */
export async function temporalOf(stack: Stack): Promise<Client> {
  const command = execFileSync('ps', ['-ww', '-o', 'args=', '-p', stack.pids('temporal').join()]);
  const port = /--port[ =](\d+)/.exec(String(command))?.[1];
  const connection = await Connection.connect({ address: `127.0.0.1:${port}` });
  onTestFinished(() => connection.close());
  return new Client({ connection });
}
