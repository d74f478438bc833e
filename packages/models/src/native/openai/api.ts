import type { NativeApi } from '../native-api.ts';
import { traitsOf } from './families.ts';
import { read } from './read.ts';
import { dialect, write } from './write.ts';

/** OpenAI's Responses API, which Azure serves too. */
export const api: NativeApi = { dialect, traitsOf, write, read };
