import { fileURLToPath } from 'node:url';

export const PROGRAMS_FOLDER = fileURLToPath(new URL('../python', import.meta.url));
