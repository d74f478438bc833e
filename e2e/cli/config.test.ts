import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, sharedStack, startModel } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';

const stack = sharedStack();
const model = await startModel();
const cwd = mkdtempSync(join(tmpdir(), 'capstan-config-'));
afterAll(async () => {
  rmSync(cwd, { recursive: true });
  await model.close();
});

function apply(yaml: string) {
  writeFileSync(join(cwd, 'my team.yaml'), yaml);
  return stack.run(['apply', 'my team.yaml'], { cwd });
}

it('exports what was applied, without its secrets, and takes that back unchanged', async () => {
  const applied = await apply(`
providers:
  - { name: round-trip, baseUrl: "${model.url}", apiKey: sk-very-secret }
profiles:
  - { name: round-trip, model: round-trip/scripted }
agents:
  - name: round-trip
    profile: round-trip
    instructions: |
      Antworte höflich: "immer".
      # Not a comment
`);
  expect(applied).toMatchObject({ code: 0, stdout: expect.stringContaining('agents: round-trip') });

  const { stdout: exported } = await stack.run(['export']);
  expect(exported).toContain('Antworte höflich: "immer".\n      # Not a comment');
  expect(exported).not.toContain('sk-very-secret');
  expect(await stack.run(['apply', '-'], { input: exported })).toMatchObject({ code: 0 });
  expect((await stack.run(['export'])).stdout).toBe(exported);

  const { tag, requests } = model.script(() => ({ text: 'Gern.' }));
  await stack.run(['chat', '--agent', 'round-trip', tag]);
  expect(requests[0]?.headers.authorization).toBe('Bearer sk-very-secret');
});

it('applies nothing of a file that the server refuses, and names the line', async () => {
  const { code, stderr } = await apply(`agents:
  - { name: never-applied, instructions: Fine. }
  - name: dangling
    instructions: Not fine.
    profile: no-such-profile
`);
  expect(code).toBe(1);
  expect(stderr).toMatch(/my team\.yaml:3: .*no-such-profile/);
  expect(JSON.stringify(await stack.admin.getConfig())).not.toContain('never-applied');
});

it('reaches any deployment with the key that it is given, and never with the local one', async () => {
  const exportFrom = (url: string, key?: string) =>
    stack.run(['export'], { env: { CAPSTAN_URL: url, CAPSTAN_API_KEY: key } });
  const closed = `http://127.0.0.1:${await freePort()}`;
  const [given, missing, wrong, absent] = await Promise.all([
    exportFrom(stack.url, stack.adminToken),
    exportFrom(stack.url),
    exportFrom(stack.url, 'wrong'),
    exportFrom(closed, 'any'),
  ]);
  expect(given).toMatchObject({ code: 0, stdout: expect.stringContaining('name: Assistant') });
  expect(missing).toMatchObject({ code: 1, stderr: expect.stringContaining('CAPSTAN_API_KEY') });
  expect(wrong).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/key/) });
  expect(absent).toMatchObject({ code: 1, stderr: expect.stringContaining('cannot be reached') });
});

it('warns of a model that has no price or no key, and refuses one that is listed twice', async () => {
  const provider = `{ name: warned, baseUrl: "${model.url}", models: [{ id: small, usdPerMillion: { input: 1, output: 1 } }`;
  const { code, stderr } = await apply(`providers:
  - ${provider}] }
  - { name: keyless, baseUrl: "${model.url}", apiKey: { env: KEY_THAT_IS_NOT_SET } }
profiles:
  - { name: warned, model: warned/small, economyModel: warned/smal }
  - { name: keyless, model: keyless/small }
`);
  expect(code).toBe(0);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining('warned/smal (in warned) has no price'),
    expect.stringMatching(/keyless\/small .* cannot be used: .*KEY_THAT_IS_NOT_SET/),
  ]);
  expect(await apply(`providers: [${provider}, { id: small }] }]`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('providers.0.models.1.id: "small" is named twice'),
  });
});

it('matches profiles by name, and makes a version only of a change', async () => {
  const file = (cap: number, more = '') => `providers:
  - { name: versioned, baseUrl: "${model.url}" }
profiles:
  - { name: versioned, model: versioned/scripted, maxUsd: ${cap}${more} }
`;
  await apply(file(1));
  await apply(file(2));
  await apply(file(2, ', disabled: true'));
  expect((await stack.admin.profiles.versions('versioned')).items).toMatchObject([
    { version: 2, settings: { maxUsd: 2 } },
    { version: 1, settings: { maxUsd: 1 } },
  ]);
  expect(await apply(file(2, ', disabled: true, default: true'))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/:4: .*cannot be disabled/),
  });
});
