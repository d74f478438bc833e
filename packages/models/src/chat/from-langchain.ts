import type {
  AssistantMessage,
  ModelMessage,
  ModelRequest,
  ToolDefinition,
} from '@capstan/contracts';
import type { BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import { objectOf, stringOf } from '../json.ts';

export interface RequestOptions extends Partial<Pick<ModelRequest, 'parameters' | 'answerSchema'>> {
  tools?: BindToolsInput[];
}

export function toModelRequest(
  messages: BaseMessage[],
  { tools = [], parameters, answerSchema }: RequestOptions,
): ModelRequest {
  if (!parameters) throw new TypeError('A call needs the option `parameters`, with its ceiling.');
  return {
    messages: messages.map(toModelMessage),
    tools: tools.map(toToolDefinition),
    answerSchema,
    parameters,
  };
}

function toModelMessage(message: BaseMessage): ModelMessage {
  const { text, type } = message;
  if (ToolMessage.isInstance(message)) {
    return { role: 'tool', toolCallId: message.tool_call_id, text };
  }
  if (AIMessage.isInstance(message)) return toAssistantMessage(message);
  return { role: type === 'system' ? 'system' : 'user', text };
}

function toAssistantMessage(message: AIMessage): AssistantMessage {
  const valid = (message.tool_calls ?? []).map((call) => ({
    ...call,
    args: JSON.stringify(call.args),
  }));
  return {
    role: 'assistant',
    text: message.text,
    reasoning: stringOf(message.additional_kwargs.reasoning_content) || undefined,
    opaque: stringOf(message.additional_kwargs.opaque) || undefined,
    toolCalls: [...valid, ...(message.invalid_tool_calls ?? [])].map((call) => ({
      id: call.id ?? '',
      name: call.name ?? '',
      arguments: call.args ?? '',
    })),
  };
}

function toToolDefinition(tool: BindToolsInput): ToolDefinition {
  const { name, description = '', parameters } = convertToOpenAITool(tool).function;
  return { name, description, inputSchema: objectOf(parameters) };
}
