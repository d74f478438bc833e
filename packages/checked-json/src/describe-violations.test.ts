import { expect, it } from 'vitest';
import { checkJson } from './check-json.ts';

const kind = (type: string, field: string) => ({
  properties: { type: { const: type }, [field]: { type: 'string' } },
  required: ['type', field],
  additionalProperties: false,
});
const PANELS = { items: { oneOf: [kind('table', 'query'), kind('pie', 'label')] } };

function causeOf(panels: object[]): string[] {
  const verdict = checkJson(panels, PANELS);
  const causes = verdict.outcome === 'invalid' ? verdict.cause.split('; ') : [];
  return causes.filter((cause) => !cause.includes('oneOf'));
}

it("says what each value's own branch of a union lacks, and nothing of the others", () => {
  expect(causeOf([{ type: 'pie' }, { type: 'table', query: 1 }])).toEqual([
    `"0" must have required property 'label'`,
    '"1/query" must be string',
  ]);
});

it('names the kinds that there are for a value of none of them', () => {
  expect(causeOf([{ type: 'map', area: 'x' }])).toEqual([
    '"0/type" must be "table"',
    '"0/type" must be "pie"',
  ]);
});
