import { fileURLToPath } from 'node:url';

export const WORKFLOW_BUNDLE_PATH = fileURLToPath(new URL('workflows.bundle.js', import.meta.url));
