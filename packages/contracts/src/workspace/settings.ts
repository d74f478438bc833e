import { z } from 'zod';
import { quotaBytes } from './files.ts';
import type { SandboxStatus } from './runs.ts';

export const MEGABYTE = 1024 * 1024;
const OUTPUT_BYTES = MEGABYTE;
const HOST = /^[a-z\d]([a-z\d.-]*[a-z\d])?(:\d{1,5})?$/;

function whole(least: number, most: number, usual: number): z.ZodDefault<z.ZodCoercedNumber> {
  return z.coerce.number().int().min(least).max(most).default(usual);
}

function splitHosts(list = ''): string[] {
  return [...new Set(list.toLowerCase().split(/[\s,]+/))].filter(Boolean);
}

export const workspaceSettings = {
  CAPSTAN_WORKSPACE_MB: z.coerce
    .number()
    .min(1)
    .max(1_000_000)
    .default(1024)
    .describe('How much the files of one thread may hold together.'),
  CAPSTAN_SANDBOX_SECONDS: whole(1, 3600, 120).describe('How long one run of code may take.'),
  CAPSTAN_SANDBOX_CPU_SECONDS: whole(1, 86_400, 120).describe('The processor time of one run.'),
  CAPSTAN_SANDBOX_MEMORY_MB: whole(64, 1_000_000, 2048).describe(
    'The memory of one run, over all of its processes.',
  ),
  CAPSTAN_SANDBOX_PROCESSES: whole(8, 4096, 128).describe(
    'How many processes and threads one run may have.',
  ),
  CAPSTAN_SANDBOX_FILE_MB: whole(1, 2000, 256).describe('The largest file that code may write.'),
  CAPSTAN_SANDBOX_HOSTS: z
    .string()
    .refine(
      (list) => splitHosts(list).every((host) => HOST.test(host)),
      'must be names such as api.example.com or files.example.com:8443, separated by commas',
    )
    .optional()
    .describe(
      'The hosts that code may ask the person to reach, each as `host` or `host:port`, separated by commas. Default: none.',
    ),
  CAPSTAN_SANDBOX_ISOLATION: z
    .enum(['kernel', 'accept-weak'])
    .default('kernel')
    .describe(
      "With `accept-weak`, code runs even where the kernel cannot confine it. It can then reach the host's files and network.",
    ),
  CAPSTAN_SANDBOX_SLOTS: whole(1, 1024, 8).describe(
    'How many runs of code one sandbox service has at once, and again how many readings and queries. Further ones wait.',
  ),
  CAPSTAN_SANDBOX_CACHE_MB: whole(0, 10_000_000, 4096).describe(
    'How much a sandbox service keeps on its disk between runs.',
  ),
  CAPSTAN_SANDBOX_DIR: z
    .string()
    .optional()
    .describe("The sandbox service's working space. Default: `sandbox` in the data folder."),
  CAPSTAN_SANDBOX_PYTHON: z
    .string()
    .optional()
    .describe(
      "The folder of the sandbox's Python environment. Default: the one that `up` installs.",
    ),
};

type WorkspaceSettings = z.output<z.ZodObject<typeof workspaceSettings>>;

/** What a run of code may use and ask for. */
export function sandboxRules(settings: WorkspaceSettings): Pick<SandboxStatus, 'hosts' | 'limits'> {
  return {
    hosts: splitHosts(settings.CAPSTAN_SANDBOX_HOSTS),
    limits: {
      seconds: settings.CAPSTAN_SANDBOX_SECONDS,
      cpuSeconds: settings.CAPSTAN_SANDBOX_CPU_SECONDS,
      memoryBytes: settings.CAPSTAN_SANDBOX_MEMORY_MB * MEGABYTE,
      processes: settings.CAPSTAN_SANDBOX_PROCESSES,
      fileBytes: settings.CAPSTAN_SANDBOX_FILE_MB * MEGABYTE,
      diskBytes: quotaBytes(settings),
      outputBytes: OUTPUT_BYTES,
    },
  };
}
