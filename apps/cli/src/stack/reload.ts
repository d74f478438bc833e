import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, watch } from 'node:fs';
import type { ProcessSpec, Supervisor } from '@capstan/embedded';
import { printLine } from './log-line.ts';
import { migrateDatabase } from './migrate.ts';
import { inCheckout } from './paths.ts';

const SETTLE_MS = 150;
// A turn that is cut off goes on under the new code, so a reload need not wait for it.
const STOP_MS = 2000;
const WATCHED = '{apps,packages}/*/{src,sql,prisma,python}';
// Next reloads the web app by itself, and the running services load none of the others.
const UNWATCHED = /^(apps\/(web|cli)|packages\/testkit)\//;

interface ReloadOptions {
  supervisor: Supervisor;
  backEnd: ProcessSpec[];
  databaseUrl: string;
  signal: AbortSignal;
}

function isSource(file: string): boolean {
  return (
    /\.(ts|py|sql|prisma|md|json)$/.test(file) && !/\.test\.ts$|(^|\/)(\.|generated\/)/.test(file)
  );
}

/** Rebuilds, migrates and restarts the back end after each edit, one reload at a time. */
export function reloadOnEdits(options: ReloadOptions): void {
  let reloads = Promise.resolve();
  let queued = false;
  let settling: NodeJS.Timeout | undefined;

  function queueReload(): void {
    if (queued) return;
    queued = true;
    reloads = reloads
      .then(() => {
        queued = false;
        return reload(options);
      })
      .catch((error: Error) => {
        if (!options.signal.aborted) printLine('capstan', `Not reloaded. ${error.message}`);
      });
  }

  for (const folder of globSync(WATCHED, { cwd: inCheckout() })) {
    if (UNWATCHED.test(folder)) continue;
    watch(inCheckout(folder), { recursive: true, signal: options.signal }, (_, file) => {
      if (!file || !isSource(file)) return;
      clearTimeout(settling);
      settling = setTimeout(queueReload, SETTLE_MS);
    }).on('error', (error) => printLine('capstan', `Watching ${folder}: ${error.message}`));
  }
}

async function reload({ supervisor, backEnd, databaseUrl, signal }: ReloadOptions): Promise<void> {
  const build = spawn('sh', [inCheckout('infra/toolchain/prepare.sh'), 'services'], {
    stdio: ['ignore', 'inherit', 'inherit'],
    signal,
  });
  const [code] = await once(build, 'exit');
  if (code !== 0) throw new Error('The services keep running the code from before.');
  await migrateDatabase(databaseUrl);
  await supervisor.restart(backEnd, AbortSignal.timeout(STOP_MS));
  printLine('capstan', 'Reloaded the services.');
}
