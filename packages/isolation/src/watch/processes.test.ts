import { expect, it } from 'vitest';
import { familyOf, parsePs } from './processes.ts';

it("finds a run's processes in macOS's listing, by group and by descent", () => {
  const listing = `
    1     0     1 Ss    9000  12:00.50
  500     1   500 Ss    2048   0:00.25
  501     1   500 R     1024  61:01.50
  502   501   502 Z        0   0:00.00
  600     1   600 S     4096   0:01.00
`;
  expect(familyOf(500, parsePs(listing))).toMatchObject([
    { pid: 500, residentBytes: 2 ** 21, cpuSeconds: 0.25, isZombie: false },
    { pid: 501, residentBytes: 2 ** 20, cpuSeconds: 3661.5 },
    { pid: 502, isZombie: true },
  ]);
});
