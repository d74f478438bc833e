import { clip } from '@capstan/contracts';
import type { ErrorObject } from 'ajv';

const MAX_VIOLATIONS = 8;
const MAX_CHARACTERS = 500;

export function describeViolations(errors: ErrorObject[]): string {
  const shown = new Set(
    errors.slice(0, MAX_VIOLATIONS).map((error) => clip(describe(error), MAX_CHARACTERS)),
  );
  const rest = errors.length - MAX_VIOLATIONS;
  return [...shown, ...(rest > 0 ? [`and ${rest} more`] : [])].join('; ');
}

function describe({ instancePath, keyword, params, message }: ErrorObject): string {
  const subject = instancePath ? `"${instancePath.slice(1)}"` : 'the object';
  switch (keyword) {
    case 'enum':
      return `${subject} must be one of ${JSON.stringify(params.allowedValues)}`;
    case 'const':
      return `${subject} must be ${JSON.stringify(params.allowedValue)}`;
    case 'additionalProperties':
      return `${subject} must not have the property "${params.additionalProperty}"`;
    case 'unevaluatedProperties':
      return `${subject} must not have the property "${params.unevaluatedProperty}"`;
    default:
      return `${subject} ${message}`;
  }
}
