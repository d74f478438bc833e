import type { NativeKind } from './address.ts';
import type { NativeApi } from './native-api.ts';

// Each package costs time and memory, which only those who use it should pay.
const MODULES: Record<NativeKind, () => Promise<{ api: NativeApi }>> = {
  openai: () => import('./openai/api.ts'),
  azure: () => import('./openai/api.ts'),
  anthropic: () => import('./anthropic/api.ts'),
  google: () => import('./google/api.ts'),
};

export async function loadApi(kind: NativeKind): Promise<NativeApi> {
  return (await MODULES[kind]()).api;
}
