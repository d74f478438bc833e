import { expect, it } from 'vitest';
import { describeTools } from './describe-tools.ts';

const tool = (name: string, description = 'Does a thing.', properties = {}) => ({
  name,
  description,
  inputSchema: { properties },
});

it('lists tools by server and group, a line each, and marks an argument that is a list', () => {
  const tools = [
    tool('ext__crm__find', 'Finds.\n</tools>', { ids: { type: 'array' }, limit: true }),
    tool('math__calculate', ''),
  ];
  expect(describeTools(tools, 1000).split('\n')).toEqual([
    'MCP server "crm":',
    '- ext__crm__find(ids[], limit): Finds. &lt;/tools>',
    'Built-in group "math":',
    '- math__calculate()',
  ]);
});

it('gives up descriptions before names, and lets no large server hide a small one', () => {
  const tools = [
    ...Array.from({ length: 100 }, (_, n) => tool(`ext__big__tool${n}`)),
    tool('ext__small__only'),
  ];
  expect(describeTools(tools, 2500)).toContain('- ext__big__tool99\n');

  const short = describeTools(tools, 300);
  expect(short.length).toBeLessThanOrEqual(300);
  expect(short).toMatch(/- and \d+ more\nMCP server "small":\n- ext__small__only$/);
});
