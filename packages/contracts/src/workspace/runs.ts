import { z } from 'zod';

/** `weak` has limits and Python's guards, but no boundary in the kernel. */
export const tierSchema = z.enum(['bubblewrap', 'seatbelt', 'weak']);
export type Tier = z.infer<typeof tierSchema>;

export const refusalSchema = z.object({
  layer: z.enum(['syntax', 'audit', 'kernel', 'network']),
  operation: z.string(),
  reason: z.string(),
  line: z.int().optional(),
});
export type SandboxRefusal = z.infer<typeof refusalSchema>;

/** How a run went. */
export const runReportSchema = z.object({
  /** `refused` never started. Most of the others name the limit that ended it. */
  ending: z.enum(['exited', 'refused', 'stopped', 'time', 'cpu', 'memory', 'output', 'disk']),
  exitCode: z.int().nullable(),
  stdout: z.string(),
  stderr: z.string(),
  refusals: z.array(refusalSchema),
  peakMemoryBytes: z.number(),
  durationMs: z.number(),
  tier: tierSchema,
});
export type RunReport = z.infer<typeof runReportSchema>;

const probeCheckSchema = z.object({ name: z.string(), passed: z.boolean(), detail: z.string() });
export type ProbeCheck = z.infer<typeof probeCheckSchema>;

export const probeReportSchema = z.object({
  /** Null if no tier works and the operator has not accepted the weak one. The tools are then off. */
  tier: tierSchema.nullable(),
  /** Why there is no tier, or only the weak one. */
  reason: z.string().optional(),
  checks: z.array(probeCheckSchema),
});
export type ProbeReport = z.infer<typeof probeReportSchema>;

/** A fresh probe, and a few harmless things that each layer must refuse. */
export const sandboxTrialSchema = probeReportSchema.extend({ refusals: z.array(probeCheckSchema) });
export type SandboxTrial = z.infer<typeof sandboxTrialSchema>;

/** What the last probe found, and what the operator has set. */
export interface SandboxStatus extends ProbeReport {
  /** Those that code may ask to reach. With none, it has no network. */
  hosts: string[];
  limits: {
    seconds: number;
    cpuSeconds: number;
    memoryBytes: number;
    processes: number;
    fileBytes: number;
    /** The quota of a workspace. */
    diskBytes: number;
    outputBytes: number;
  };
}

/** What an operator must know of a sandbox that the kernel does not confine. */
export function isolationWarning({
  tier,
  reason = '',
}: Omit<ProbeReport, 'checks'>): string | undefined {
  if (tier === 'weak')
    return `Code runs with weak isolation, as the operator has accepted. ${reason}`.trim();
  return tier ? undefined : `The sandbox's tools are off. ${reason}`.trim();
}
