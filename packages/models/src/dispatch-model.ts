import type { ModelReply, ModelRequest, ResolvedModel } from '@capstan/contracts';
import type { DispatchingChatModel, DispatchOptions } from './chat/dispatching-chat-model.ts';
import { CompatibleChatModel } from './compatible/compatible-chat-model.ts';
import { NativeChatModel } from './native/native-chat-model.ts';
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

function chatModelFor(model: ResolvedModel, apiKey: string | undefined): DispatchingChatModel {
  const { kind } = model;
  if (kind === 'tour') return new TourChatModel();
  if (kind === 'openai-compatible') return new CompatibleChatModel(model, apiKey);
  return new NativeChatModel({ ...model, kind }, apiKey);
}
