import { createHash } from 'node:crypto';
import {
  nameSchema,
  reportDefinitionSchema,
  reportPath,
  reportTitleSchema,
  reportUpdateSchema,
  versionSchema,
  type Report,
  type ToolResult,
} from '@capstan/contracts';
import { defineBuiltIn, failed, type BuiltIn, type Surroundings } from '@capstan/tools';
import { z } from 'zod';
import type { Editing, ReportEditor } from './editor.ts';
import type { ReportLibrary } from './library.ts';
import { isRefused, type Refusal } from './refusal.ts';
import { DESCRIPTIONS } from './tool-descriptions.ts';

interface Desk {
  library: ReportLibrary;
  editor: ReportEditor;
  /** Where the pages are served. */
  origin: string;
}

const LIST_LIMIT = 50;
const READS = { readOnlyHint: true, openWorldHint: false };
const ADDS = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };

const PUBLISHING = {
  argument: 'space',
  confirmation: 'always',
  reason: 'It shows the report, and the data that its queries return, to everyone in a space.',
} as const;

const id = z.string().describe("The report's id");
const space = nameSchema
  .optional()
  .describe('A shared space to file it in, only if the person asks to share it');

export function reportTools(desk: Desk): BuiltIn[] {
  return [list, get, create, update, clone, remove].map((define) => define(desk));
}

function list({ library, origin }: Desk): BuiltIn {
  return defineBuiltIn({
    name: 'reports__list',
    description: DESCRIPTIONS.list,
    hints: READS,
    input: z.strictObject({
      space: nameSchema.optional().describe('Only the reports in this space'),
      cursor: z.string().optional().describe('The "next" of the page before'),
    }),
    async run(query, who) {
      const { items, next } = await library.list(who, { ...query, limit: LIST_LIMIT });
      const reports = items.map((report) => ({
        ...report,
        owner: report.owner.name,
        url: origin + reportPath(report.id),
      }));
      return JSON.stringify({ reports, next, spaces: await library.spaces(who) });
    },
  });
}

function get({ library, origin }: Desk): BuiltIn {
  return defineBuiltIn({
    name: 'reports__get',
    description: DESCRIPTIONS.get,
    hints: READS,
    input: z.strictObject({ id, version: versionSchema.optional() }),
    async run(args, who) {
      const report = await library.get(who, args.id, args.version);
      if (isRefused(report)) return failed(report.detail);
      const url = origin + reportPath(report.id);
      return done(report, JSON.stringify({ ...report, owner: report.owner.name, url }));
    },
  });
}

function create(desk: Desk): BuiltIn {
  return defineBuiltIn({
    name: 'reports__create',
    description: DESCRIPTIONS.create,
    hints: ADDS,
    confirmWith: PUBLISHING,
    input: reportDefinitionSchema.extend({ space }),
    run({ space: filing, ...definition }, who) {
      // A step that is tried again asks under a new key, though in the same job.
      const [jobId] = who.idempotencyKey.split('/');
      const digest = createHash('sha256').update(JSON.stringify(definition)).digest('hex');
      const editing = { ...who, key: `${jobId}/${digest}` };
      return saveAndFile(desk, who, filing, () => desk.editor.create(editing, definition));
    },
  });
}

function update(desk: Desk): BuiltIn {
  return defineBuiltIn({
    name: 'reports__update',
    description: DESCRIPTIONS.update,
    hints: ADDS,
    confirmation: 'waivable',
    confirmWith: PUBLISHING,
    input: z
      .strictObject({
        id,
        ...reportUpdateSchema.omit({ threadId: true }).shape,
        space,
        makePrivate: z.boolean().optional().describe('Take it out of its space'),
      })
      .refine((args) => !(args.space && args.makePrivate), 'give space or makePrivate, not both'),
    run({ id: reportId, space: filing, makePrivate, ...changes }, who) {
      const { library, editor } = desk;
      return saveAndFile(desk, who, makePrivate ? null : filing, async () => {
        const report = await library.get(who, reportId);
        if (isRefused(report) || Object.keys(changes).length === 0) return report;
        // Withdrawn first, or its space would get to see the change.
        const isLeaving = makePrivate && report.owner.id === who.user.id;
        const refusal = isLeaving ? await library.file(who, reportId, null) : undefined;
        return refusal ?? editor.update(editingAs(who), reportId, changes);
      });
    },
  });
}

function clone(desk: Desk): BuiltIn {
  return defineBuiltIn({
    name: 'reports__clone',
    description: DESCRIPTIONS.clone,
    hints: ADDS,
    confirmation: 'waivable',
    input: z.strictObject({ id, title: reportTitleSchema.optional() }),
    run: (args, who) =>
      saveAndFile(desk, who, undefined, () =>
        desk.editor.clone(editingAs(who), args.id, args.title),
      ),
  });
}

function remove({ library }: Desk): BuiltIn {
  return defineBuiltIn({
    name: 'reports__delete',
    description: DESCRIPTIONS.delete,
    hints: { ...ADDS, destructiveHint: true },
    confirmation: 'waivable',
    input: z.strictObject({ id }),
    async run(args, who) {
      const refusal = await library.delete(who, args.id);
      return refusal ? failed(refusal.detail) : 'The report and its versions have been deleted.';
    },
  });
}

/** `filing` is a space, null for none, or undefined to leave the report where it is. */
async function saveAndFile(
  { library, origin }: Desk,
  who: Surroundings,
  filing: string | null | undefined,
  save: () => Promise<Report | Refusal>,
): Promise<ToolResult> {
  const report = (filing ? await library.filingRefusal(who, filing) : undefined) ?? (await save());
  if (isRefused(report)) return failed(report.detail);
  const name = `${JSON.stringify(report.definition.title)} (id ${report.id})`;
  const refusal = filing === undefined ? undefined : await library.file(who, report.id, filing);
  if (refusal) {
    return failed(`${name} is at version ${report.version}, but was not moved. ${refusal.detail}`);
  }
  const place = filing === undefined ? report.space : filing;
  const audience = place === null ? 'It is private' : `It is shared in the space "${place}"`;
  const link = origin + reportPath(report.id);
  return done(
    report,
    `The report ${name} is saved as version ${report.version}. ${audience}. Its page: ${link}`,
  );
}

function done({ id: reportId, definition, version }: Report, text: string): ToolResult {
  const card = { kind: 'report', id: reportId, title: definition.title, version } as const;
  return { status: 'done', text, card };
}

function editingAs(who: Surroundings): Editing {
  return { ...who, key: who.idempotencyKey };
}
