import { clip } from '@capstan/contracts';
import type { ErrorObject } from 'ajv';

const MAX_VIOLATIONS = 8;
const MAX_CHARACTERS = 500;

const TAG = /^(.*\/(?:oneOf|anyOf)\/)\d+\/(?=properties\/[^/]+\/const$)/;
// Sorting them out takes quadratic time, and only the first few are shown.
const MAX_SORTED = 500;

export function describeViolations(all: ErrorObject[]): string {
  const errors = [...ofMeantBranches(all.slice(0, MAX_SORTED)), ...all.slice(MAX_SORTED)];
  const shown = new Set(
    errors.slice(0, MAX_VIOLATIONS).map((error) => clip(describe(error), MAX_CHARACTERS)),
  );
  const rest = errors.length - MAX_VIOLATIONS;
  return [...shown, ...(rest > 0 ? [`and ${rest} more`] : [])].join('; ');
}

/**
 * Where a constant such as `type` tells a union's branches apart, what the other branches would
 * have needed only misleads. If no branch has the given constant, the constants are what is wrong.
 */
function ofMeantBranches(errors: ErrorObject[]): ErrorObject[] {
  const misses = errors.flatMap((error) => {
    const [branch, union] = TAG.exec(error.schemaPath) ?? [];
    const value = error.instancePath.replace(/[^/]*$/, '');
    return branch && union ? { error, branch, union, value } : [];
  });
  const meant = errors.filter(
    (error) => !misses.some(({ branch, value }) => isWithin(error, branch, value)),
  );
  const unmatched = misses.filter(
    ({ union, value }) => !meant.some((error) => isWithin(error, union, value)),
  );
  return errors.filter(
    (error) => meant.includes(error) || unmatched.some((miss) => miss.error === error),
  );
}

function isWithin(
  { schemaPath, instancePath }: ErrorObject,
  schema: string,
  value: string,
): boolean {
  return schemaPath.startsWith(schema) && `${instancePath}/`.startsWith(value);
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
