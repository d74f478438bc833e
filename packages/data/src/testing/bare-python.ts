import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, renameSync, rmSync, linkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { TableFile } from '@capstan/contracts';
import { PROGRAMS_FOLDER } from '@capstan/data-programs';
import type { ProgramResult, ProgramRun, ProgramRunner } from '@capstan/workspace';

const PYTHON = fileURLToPath(new URL('../../../../.capstan/python/bin/python', import.meta.url));

/** Runs the real program outside any sandbox, so that whatever is refused, DuckDB refused. */
export class BarePython implements ProgramRunner {
  readonly folder = mkdtempSync(join(tmpdir(), 'capstan-data-'));
  readonly runs: ProgramRun[] = [];

  /** Runs SQL in a DuckDB that has no restrictions, and returns its first value. */
  unrestricted(sql: string): string {
    const script = 'import duckdb, sys; print(duckdb.execute(sys.argv[1]).fetchone()[0])';
    return execFileSync(PYTHON, ['-c', script, sql], { encoding: 'utf8' }).trim();
  }

  table(name: string, select: string): TableFile {
    const file = join(this.folder, name);
    this.unrestricted(`COPY (${select}) TO '${file}' (FORMAT parquet)`);
    const content = readFileSync(file);
    const hash = createHash('sha256').update(content).digest('hex');
    renameSync(file, join(this.folder, hash));
    return { name, hash, size: content.length };
  }

  async runProgram(run: ProgramRun): Promise<ProgramResult> {
    this.runs.push(run);
    const inputs = mkdtempSync(join(this.folder, 'inputs-'));
    for (const [name, { hash }] of Object.entries(run.inputs)) {
      linkSync(join(this.folder, hash), join(inputs, name));
    }
    const running = promisify(execFile)(PYTHON, ['-B', '-m', run.name], {
      env: { PYTHONPATH: PROGRAMS_FOLDER, CAPSTAN_INPUTS: inputs },
      cwd: inputs,
      maxBuffer: Infinity,
      timeout: run.seconds * 1000,
    });
    running.child.stdin?.end(JSON.stringify(run.request));
    try {
      return { reply: JSON.parse((await running).stdout), outputs: {} };
    } catch (error) {
      return { failure: running.child.killed ? 'time' : 'crashed', detail: String(error) };
    }
  }

  close(): void {
    rmSync(this.folder, { recursive: true });
  }
}
