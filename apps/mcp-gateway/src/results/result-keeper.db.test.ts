import 'reflect-metadata';
import { withDetails, type ListedTool, type NewFile, type ToolResult } from '@capstan/contracts';
import { FileReader } from '@capstan/readers';
import { migrate, Store } from '@capstan/store';
import { createDatabase } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';
import type { JobCall } from '../tools/job-access.ts';
import { ResultKeeper, withoutKeptFiles } from './result-keeper.ts';

const database = await createDatabase();
await migrate(database.url);
const store = new Store(database.url, 'tests');
afterAll(async () => {
  await store.close();
  await database.drop();
});

const ROWS = JSON.stringify(Array.from({ length: 5000 }, (_, id) => ({ id })));
const TOOL: ListedTool = { name: 'crm__List Rows', description: '', inputSchema: {}, hints: {} };

const sandboxOff = new FileReader({
  runProgram: async () => ({ failure: 'unavailable', detail: 'The sandbox is off.' }),
});

function keep(result: ToolResult, access: object = { threadId: 'any' }): Promise<ToolResult> {
  const call = { access, listing: { tools: [TOOL] } } as JobCall;
  return new ResultKeeper(store, sandboxOff).keep(result, call, TOOL, new AbortController().signal);
}

it('keeps the file while the sandbox is off, and says why it is no table', async () => {
  const { receipt, changes } = await keep({ status: 'done', text: ROWS });
  expect(receipt).toMatch(/tool-results\/crm_list_rows_\w{8}\.json.*The sandbox is off\./);
  expect(String(await store.blobs.read(changes![0] as NewFile))).toBe(ROWS);
});

it('leaves a result alone that can be shown, or that belongs to no thread', async () => {
  const small = { status: 'done', text: 'x'.repeat(40_000) } as const;
  expect(await keep(small)).toBe(small);
  expect(await keep({ status: 'done', text: ROWS }, {})).toEqual({ status: 'done', text: ROWS });
});

it("keeps Capstan's account of a failure before the receipt", async () => {
  const { receipt } = await keep({ status: 'failed', text: withDetails('It failed.', ROWS) });
  expect(receipt).toMatch(/^It failed\. Details: This result is too large/);
});

it("gives up a result's file before any that the tool made itself", async () => {
  const chart = { id: 'chart', path: 'chart.png', size: 1 };
  const changes = [{ ...chart, hash: '', origin: 'tool' } as const];
  const kept = await keep({ status: 'done', text: ROWS, files: [chart], changes });
  const smaller = withoutKeptFiles(kept, 'it is full')!;
  expect(smaller).toMatchObject({ text: ROWS, files: [chart], changes });
  expect(withoutKeptFiles(smaller, 'it is full')).toBeUndefined();
});
