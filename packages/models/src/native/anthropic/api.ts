import type { NativeApi } from '../native-api.ts';
import { traitsOf } from './families.ts';
import { read } from './read.ts';
import { dialect, write } from './write.ts';

/** Anthropic's Messages API. */
export const api: NativeApi = { dialect, traitsOf, write, read };
