import { z } from 'zod';
import { nameSchema } from '../config/fields.ts';
import { pageQuerySchema } from '../http/common.ts';
import type { Column } from '../workspace/files.ts';
import {
  inputValueSchema,
  reportChangesSchema,
  reportDefinitionSchema,
  reportTitleSchema,
  type ReportDefinition,
} from './definition.ts';

export const MAX_PANEL_ROWS = 1000;
export const MAX_EXPORT_ROWS = 100_000;

export const versionSchema = z.int().min(1).max(1_000_000_000);

export interface ReportSummary extends Pick<ReportDefinition, 'title' | 'description'> {
  id: string;
  owner: { id: string; name: string };
  /** Null while it is private. */
  space: string | null;
  latestVersion: number;
  updatedAt: string;
}

/** One version of a report, as someone who may view it sees it. */
export interface Report extends Omit<ReportSummary, 'title' | 'description'> {
  version: number;
  definition: ReportDefinition;
  /** The tables that it keeps. Only someone who may write queries over them is told of them. */
  tables: { name: string; rows: number; columns: Column[] }[];
  /** `remove` is to delete it, or to take it out of its space. */
  may: { edit: boolean; remove: boolean };
}

export interface ReportVersion {
  version: number;
  title: string;
  /** What differs from the version before. */
  changed: (keyof ReportDefinition | 'data')[];
  restoredFrom: number | null;
  createdAt: string;
}

const threadId = z.string().max(100).optional();

export const newReportSchema = reportDefinitionSchema.extend({
  /** The thread whose tables its queries may read. */
  threadId,
});
export type NewReport = z.input<typeof newReportSchema>;

export const reportUpdateSchema = reportChangesSchema.extend({
  threadId,
  refreshData: z
    .boolean()
    .optional()
    .describe("Replace the tables that it keeps with the thread's tables of the same names"),
  baseVersion: versionSchema.optional().describe('Fail if this is no longer its latest version'),
});
export type ReportUpdate = z.infer<typeof reportUpdateSchema>;

export const reportCopySchema = z.strictObject({ title: reportTitleSchema.optional() });
export type ReportCopy = z.infer<typeof reportCopySchema>;

export const reportFilingSchema = z.strictObject({ space: nameSchema.nullable() });
export type ReportFiling = z.infer<typeof reportFilingSchema>;

export const reportRestoreSchema = z.strictObject({ version: versionSchema });
export type ReportRestore = z.infer<typeof reportRestoreSchema>;

export const reportListQuerySchema = pageQuerySchema.extend({ space: nameSchema.optional() });
export type ReportListQuery = z.output<typeof reportListQuerySchema>;

export const reportVersionQuerySchema = z.object({
  version: z.coerce.number().pipe(versionSchema).optional(),
});
export type ReportVersionQuery = z.output<typeof reportVersionQuerySchema>;

/** All that a viewer can say about how a query runs. */
export const reportRunSchema = z.strictObject({
  version: versionSchema.optional(),
  inputs: z
    .record(z.string().max(64), inputValueSchema)
    .refine((inputs) => Object.keys(inputs).length <= 50, 'has more than any report takes')
    .optional(),
});
export type ReportRun = z.infer<typeof reportRunSchema>;

export function reportPath(id: string): string {
  return `/reports/${encodeURIComponent(id)}`;
}

const NUMERIC_TYPE =
  /^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|BIGNUM|FLOAT|DOUBLE|DECIMAL(\(.*\))?)$/;

export function isNumeric({ type }: Column): boolean {
  return NUMERIC_TYPE.test(type);
}
