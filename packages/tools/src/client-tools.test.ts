import { NO_TOOLS } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { mathCalculate } from './built-ins/math-calculate.ts';
import { withClientTools } from './client-tools.ts';
import { obstacleTo, type ToolAccess } from './rules/access.ts';

const tool = (name: string) => ({ name, description: 'Theirs.', inputSchema: {} });

it("does not let a caller's tool take the place of a listed one", () => {
  const own = mathCalculate.tool;
  expect(withClientTools({ tools: [own], problems: [] }, [tool(own.name)])).toEqual({
    tools: [own],
    problems: [expect.stringContaining(own.name)],
  });
});

it("needs no grant and no right to change things, but is not a sub-agent's to call", () => {
  const listed = withClientTools(NO_TOOLS, [tool('paint')]).tools[0]!;
  const access: ToolAccess = { grants: [], permissions: ['chat'], servers: [], interactive: false };
  expect(obstacleTo(listed, access)).toBeUndefined();
  expect(obstacleTo(listed, { ...access, isSubagent: true })).toContain('sub-agent');
});
