import { z } from 'zod';

export const workspaceSettings = {
  CAPSTAN_WORKSPACE_MB: z.coerce
    .number()
    .min(1)
    .max(1_000_000)
    .default(1024)
    .describe('How much the files of one thread may hold together.'),
};
