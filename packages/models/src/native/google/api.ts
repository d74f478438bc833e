import type { NativeApi } from '../native-api.ts';
import { traitsOf } from './families.ts';
import { read } from './read.ts';
import { dialect, write } from './write.ts';

/** The Gemini API's `generateContent`. */
export const api: NativeApi = { dialect, traitsOf, write, read };
