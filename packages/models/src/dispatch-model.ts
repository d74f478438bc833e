import type { ModelReply, ModelRequest, ResolvedModel } from '@capstan/contracts';
import type { DispatchingChatModel, DispatchOptions } from './chat/dispatching-chat-model.ts';
import { HttpChatModel } from './chat/http-chat-model.ts';
import { compatibleWire } from './compatible/compatible-wire.ts';
import { loadApi } from './native/load-api.ts';
import { nativeWire } from './native/native-wire.ts';
import { TourChatModel } from './tour/tour-chat-model.ts';

/**
 * Calls a model once. Retrying is the caller's job, because each dispatch is recorded and paid for.
 * Rejects with a `ModelError`, or with the signal's reason.
 */
export async function dispatchModel(
  model: ResolvedModel,
  request: ModelRequest,
  options: DispatchOptions & { apiKey?: string },
): Promise<ModelReply> {
  options.signal.throwIfAborted();
  return chatModelFor(model, options.apiKey).dispatch(request, options);
}

/** Loads the code that a model's calls need. The first time, that can stall a busy process. */
export async function loadAdapter({ kind }: ResolvedModel): Promise<void> {
  if (kind !== 'tour' && kind !== 'openai-compatible') await loadApi(kind);
}

function chatModelFor(model: ResolvedModel, apiKey: string | undefined): DispatchingChatModel {
  const { kind } = model;
  if (kind === 'tour') return new TourChatModel();
  const wire = kind === 'openai-compatible' ? compatibleWire : nativeWire(kind);
  return new HttpChatModel(wire, model, apiKey);
}
