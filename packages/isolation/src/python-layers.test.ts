import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listen, python, useBench } from './testing/bench.ts';

// With no boundary beneath them, whatever is refused here was refused by a layer.
const bench = useBench(() => []);
const NETWORK = expect.stringContaining('network');

describe('the syntax check', () => {
  it.each([
    ['socket.create_connection', 'import socket as s\ns.create_connection(("127.0.0.1", PORT))'],
    [
      'urllib.request.urlopen',
      'from urllib.request import urlopen\nwith urlopen("http://127.0.0.1:PORT"): pass',
    ],
  ])('refuses %s before any line has run', async (operation, lines) => {
    const listener = await listen();
    const code = python(`print("begun")\n${lines.replace('PORT', String(listener.port))}`);
    const run = await bench.run(code);
    expect(run).toMatchObject({ ending: 'refused', exitCode: null, stdout: '' });
    expect(run.refusals).toEqual([{ layer: 'syntax', operation, reason: NETWORK, line: 3 }]);
    expect(listener.connections()).toBe(0);
    expect((await bench.control(code)).exitCode).toBe(0);
  });

  it.each([
    ['', 'empty code'],
    ['# To do\n', 'empty code'],
    ['import ctypes\nctypes.CDLL(None)', 'ctypes.CDLL'],
    ['import os\nos.setuid(os.getuid())', 'os.setuid'],
    ['import os\nos.system("pip install --help")', 'os.system'],
    [
      'import subprocess, sys\nsubprocess.run([sys.executable, "-m", "pip", "install", "--help"])',
      'subprocess.run',
    ],
  ])('refuses %j', async (code, operation) => {
    expect((await bench.run(python(code))).refusals).toMatchObject([
      { layer: 'syntax', operation },
    ]);
  });

  it('lets through what only looks like a refused call', async () => {
    const code = python(`
import socket
def never_called():
    import httpx
    httpx.get("page")
if not socket.gethostname():
    socket.create_connection(("127.0.0.1", 0))
requests = {"open": 3}
print(requests.get("open"), "socket.create_connection()", ${Array(900).fill(1).join(' + ')})`);
    const stdout = '3 socket.create_connection() 900\n';
    expect(await bench.run(code)).toMatchObject({ exitCode: 0, refusals: [], stdout });
  });
});

describe('the audit hook', () => {
  it.each([
    ['socket.connect', '__import__("soc" + "ket").socket().connect(("127.0.0.1", PORT))'],
    ['socket.getaddrinfo', '__import__("socket").create_connection(("127.1", PORT))'],
    ['socket.sendto', 'from socket import *; socket(type=SOCK_DGRAM).sendto(b"", ("127.1", PORT))'],
    ['socket.connect', 'import urllib.request as r; r.urlopen("http" + "://127.0.0.1:PORT")'],
  ])('refuses %s, and says "network"', async (event, line) => {
    const listener = await listen();
    const code = python(`print("begun")\n${line.replace('PORT', String(listener.port))}`);
    const run = await bench.run(code);
    expect(run).toMatchObject({ exitCode: 1, stdout: 'begun\n', stderr: NETWORK });
    expect(run.refusals).toEqual([
      { layer: 'audit', operation: expect.stringContaining(event), reason: NETWORK, line: 2 },
    ]);
    expect(listener.connections()).toBe(0);
    expect((await bench.control(code)).exitCode).toBe(0);
  });

  it.each([
    ['reading', 'open(file)'],
    ['reading', 'zipfile.ZipFile(file)'],
    ['listing', 'os.listdir(file.parent)'],
    ['writing', 'file.write_text("changed")'],
    ['os.remove', 'file.unlink()'],
    ['os.rename', 'os.rename(file, "mine")'],
    ['os.mkdir', 'os.mkdir(file.parent / "new")'],
    ['ctypes.dlopen', '__import__("ctypes").CDLL(None)'],
  ])('refuses %s outside the workspace: %s', async (operation, line) => {
    const file = join(bench.folder(), 'outside.zip');
    const emptyArchive = `PK\x05\x06${'\0'.repeat(18)}`;
    fs.writeFileSync(file, emptyArchive);
    const code = python(`import os, pathlib, zipfile\nfile = pathlib.Path("${file}")\n${line}`);
    expect((await bench.run(code)).refusals).toMatchObject([
      { layer: 'audit', operation: expect.stringContaining(operation), line: 3 },
    ]);
    expect(fs.readFileSync(file, 'utf8')).toBe(emptyArchive);
    expect((await bench.control(code)).exitCode).toBe(0);
  });

  it('shows a refusal that the code catches, once', async () => {
    const { port } = await listen();
    const run = await bench.run(
      python(`
import socket
for _ in range(3):
    try:
        socket.create_connection(("127.0.0.1", ${port}))
    except OSError:
        print("offline")`),
    );
    expect(run).toMatchObject({ exitCode: 0, refusals: [{ layer: 'audit', line: 5 }] });
  });
});

describe('an error', () => {
  it("shows the user's lines, and none of ours", async () => {
    const code = 'def read():\n  open("/nowhere/x")\ntry: read()\nexcept OSError: 1 / 0';
    const { stderr, exitCode } = await bench.run(python(code));
    expect(exitCode).toBe(1);
    expect(stderr.match(/File ".*/g)).toEqual([
      'File "<code>", line 3, in <module>',
      'File "<code>", line 2, in read',
      'File "<code>", line 4, in <module>',
    ]);
    expect(stderr).toContain('except OSError: 1 / 0');
  });

  it.each(['x = 1\nprint(x', 'x = 1\nreturn x'])(
    'in the syntax of %j names its line',
    async (code) => {
      const run = await bench.run(python(code));
      expect(run).toMatchObject({ ending: 'exited', exitCode: 1, refusals: [] });
      expect(run.stderr).toMatch(/^ {2}File "<code>", line 2\n[^]*SyntaxError/);
    },
  );

  it('has what pandas needs for Markdown, styles and rank correlations', async () => {
    const code = `import pandas
table = pandas.DataFrame({"a": [1, 2, 3], "b": [1, 4, 9]})
print(table.to_markdown().count("|"), "<table" in table.style.to_html(), table.a.corr(table.b, "spearman"))`;
    expect(await bench.run(python(code))).toMatchObject({ stdout: '20 True 1.0\n', refusals: [] });
  });

  it.each([
    ['import seaborn', true],
    ['import pandas; pandas.DataFrame().to_parquet("table.parquet")', true],
    ['from math import squareroot', false],
  ])('in %j says which libraries there are, if one is missing', async (code, isMissing) => {
    const { stderr, exitCode } = await bench.run(python(code));
    expect([exitCode, stderr.includes('cannot install packages')]).toEqual([1, isMissing]);
  });

  it.each([
    ['raise SystemExit(7)', 7],
    ['import os; os.abort()', 134],
  ])('keeps the exit code of %s', async (code, exitCode) => {
    expect(await bench.run(python(code))).toMatchObject({ ending: 'exited', exitCode });
  });
});
