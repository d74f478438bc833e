import {
  answerSchema,
  type Answer,
  type FormField,
  type FormOption,
  type Interrupt,
} from '@capstan/contracts';
import type {
  ElicitRequestFormParams,
  ElicitResult,
  PrimitiveSchemaDefinition,
} from '@modelcontextprotocol/server';

const ANSWER_FIELD: FormField = {
  type: 'text',
  name: 'answer',
  label: 'Answer',
  required: true,
  minLength: 1,
};

export function formOf(interrupt: Interrupt): ElicitRequestFormParams['requestedSchema'] {
  const fields = fieldsOf(interrupt);
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map((field) => [field.name, propertyOf(field)])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** Undefined leaves the interrupt open. Whether the answer fits is for the API to say. */
export function answerOf(
  { kind }: Interrupt,
  action: ElicitResult['action'],
  content: Record<string, unknown> = {},
): Answer | undefined {
  if (action !== 'accept') return action === 'decline' ? { decision: 'deny' } : undefined;
  if (kind === 'approval' || kind === 'budget') return { decision: 'approve' };
  const answer = kind === 'question' ? { text: content[ANSWER_FIELD.name] } : { values: content };
  return answerSchema.safeParse(answer).data ?? {};
}

function fieldsOf({ kind, request }: Interrupt): FormField[] {
  if (kind === 'question') return [ANSWER_FIELD];
  return kind === 'input' && request.mode === 'form' ? request.fields : [];
}

function propertyOf(field: FormField): PrimitiveSchemaDefinition {
  const { name: _name, required: _required, label: title, ...rest } = field;
  switch (rest.type) {
    case 'text':
      return { ...rest, title, type: 'string' };
    case 'boolean':
      return { ...rest, title };
    case 'number': {
      const { integer, ...limits } = rest;
      return { ...limits, title, type: integer ? 'integer' : 'number' };
    }
    case 'choice': {
      const { options, ...others } = rest;
      return { ...others, title, type: 'string', oneOf: options.map(constantOf) };
    }
    case 'choices': {
      const { options, ...others } = rest;
      return { ...others, title, type: 'array', items: { anyOf: options.map(constantOf) } };
    }
  }
}

function constantOf({ value, label }: FormOption): { const: string; title: string } {
  return { const: value, title: label };
}
