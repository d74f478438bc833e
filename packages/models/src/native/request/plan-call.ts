import type { ModelRequest, ResolvedModel } from '@capstan/contracts';
import { authorOf } from '../../chat/author.ts';
import { familyName } from '../../listing/names.ts';
import { withJsonPrompt } from '../../structured/json-prompt.ts';
import { isRefusedSchema } from '../../structured/refused-schemas.ts';
import type { Habits } from '../habits.ts';
import type { Call, NativeApi } from '../native-api.ts';
import { conversationOf, toLangChain } from './conversation.ts';

/** Settles a request against what its model is known, or has shown, to refuse. */
export function planCall(
  api: NativeApi,
  model: ResolvedModel,
  request: ModelRequest,
  habits: Habits,
): Call {
  const { maxOutputTokens, reasoning: level, temperature } = request.parameters;
  const { answerSchema } = request;
  const ceiling = Math.min(maxOutputTokens, habits.maxOutputTokens ?? Infinity);
  const options = {
    author: habits.refusesTheseSignatures ? undefined : authorOf(model),
    withImages: !habits.refusesTheseImages,
  };
  const conversation = conversationOf(request, options);
  const name = familyName(model);
  const traits = api.traitsOf({ familyName: name, level, ceiling, conversation, answerSchema });
  const thinking = traits.thinkingForms.find(
    (form) => !habits.refusedThinking?.includes(form.name),
  );
  const takesTemperature =
    traits.takesTemperature && !habits.refusesTemperature && !thinking?.excludesTemperature;
  const prompted = answerSchema && (!traits.takesSchema || isRefusedSchema(answerSchema, habits));
  const said = prompted ? conversationOf(withJsonPrompt(request), options) : conversation;
  return {
    modelId: model.id,
    familyName: name,
    messages: toLangChain(said, api.dialect),
    tools: said.tools,
    mayCall: said.mayCall,
    ceiling,
    thinking,
    temperature:
      takesTemperature && temperature !== undefined
        ? Math.min(temperature, traits.maxTemperature ?? Infinity)
        : undefined,
    answerSchema: prompted ? undefined : answerSchema,
    habits,
  };
}
