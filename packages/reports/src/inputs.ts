import {
  parameterValueSchemas,
  type InputValue,
  type ParameterType,
  type ReportInput,
  type ReportQuery,
} from '@capstan/contracts';
import type { Query } from '@capstan/data';
import { listed } from './refusal.ts';

export type InputValues = Record<string, InputValue>;

const TYPE_WORDS: Record<ParameterType, string> = {
  text: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  date: 'a date such as "2027-01-31"',
};

export function valueProblem(input: ReportInput, value: InputValue): string | undefined {
  const given = JSON.stringify(value);
  if (!parameterValueSchemas[input.type].safeParse(value).success) {
    return `must be ${TYPE_WORDS[input.type]}, not ${given}.`;
  }
  if (input.options?.includes(value) === false) {
    return `must be one of ${listed(input.options)}, not ${given}.`;
  }
  return undefined;
}

/** What is wrong with the values that a viewer gave. */
export function givenProblems(inputs: ReportInput[], given: InputValues): string[] {
  return Object.entries(given).flatMap(([name, value]) => {
    const input = inputs.find((candidate) => candidate.name === name);
    if (!input) {
      return `There is no input named "${name}". The inputs are: ${listed(inputs.map((one) => one.name))}.`;
    }
    const problem = valueProblem(input, value);
    return problem ? `${input.label || name} ${problem}` : [];
  });
}

export function mentions(sql: string, { name }: ReportInput): boolean {
  return new RegExp(`\\$${name}\\b`, 'i').test(sql);
}

/** The values for the engine to bind. They never become part of the SQL. */
export function parametersOf(
  query: ReportQuery,
  inputs: ReportInput[],
  given: InputValues = {},
): Query['parameters'] {
  const values = new Map(Object.entries(given));
  return Object.fromEntries(
    inputs
      .filter((input) => mentions(query.sql, input))
      .map(({ name, type, default: usual }) => [name, { type, value: values.get(name) ?? usual }]),
  );
}
