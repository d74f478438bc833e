import { statSync, statfsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { MEMORY_FOLDERS } from '../tiers/bubblewrap.ts';
import {
  allProcesses,
  familyOf,
  numberedEntries,
  processesIn,
  readProc,
  type Process,
} from './processes.ts';

const KERNEL_BYTES_PER_FILE = 1024;
// A process that has become another user's cannot be killed.
const MOST_KILLING_ROUNDS = 200;

export interface Usage {
  memoryBytes: number;
  cpuSeconds: number;
}

/** All the processes of one run. */
export interface Members {
  /** How often their usage can be read at little cost. */
  intervalMs: number;
  usage(): Promise<Usage>;
  /** The size of the files on a device that they have deleted and still hold open. */
  deletedBytes(device: number): Promise<number>;
  /** Ends them. The run's first process exits after all the others. */
  end(): Promise<void>;
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

function kilobyteFields(text: string, names: string[]): number | undefined {
  const values = names.map((name) => new RegExp(`^${name}:\\s+(\\d+) kB`, 'm').exec(text)?.[1]);
  if (values[0] === undefined) return undefined;
  return values.reduce((sum, value) => sum + Number(value ?? 0) * 1024, 0);
}

/** Pages that forked processes share count once, which is dear to learn, so only if `shared`. */
async function memoryOf(folder: string, shared: boolean): Promise<number> {
  // Any living thread will do, and the first may have ended.
  for (const thread of numberedEntries(`${folder}/task`)) {
    const task = `${folder}/task/${thread}`;
    const status = readProc(`${task}/status`);
    const resident = kilobyteFields(status, ['VmRSS', 'VmSwap']);
    if (resident === undefined) continue;
    const rollup = shared ? await readFile(`${task}/smaps_rollup`, 'latin1').catch(() => '') : '';
    const pageTables = kilobyteFields(status, ['VmPTE']) ?? 0;
    return (kilobyteFields(rollup, ['Pss', 'SwapPss']) ?? resident) + pageTables;
  }
  return 0;
}

async function usageOf(procFolder: string, processes: Process[], launcher: number): Promise<Usage> {
  const work = processes.filter(({ pid }) => pid !== launcher);
  let memoryBytes = 0;
  for (const { pid, residentBytes } of work) {
    memoryBytes += residentBytes ?? (await memoryOf(`${procFolder}/${pid}`, work.length > 1));
  }
  return { memoryBytes, cpuSeconds: processes.reduce((sum, each) => sum + each.cpuSeconds, 0) };
}

async function deletedBytesOf(procFolder: string, processes: Process[], device: number) {
  const sizes = new Map<number, number>();
  for (const { pid } of processes) {
    const folder = `${procFolder}/${pid}/fd`;
    for (const descriptor of numberedEntries(folder)) {
      const file = await stat(`${folder}/${descriptor}`).catch(() => undefined);
      if (file?.nlink === 0 && file.dev === device) sizes.set(file.ino, file.size);
    }
  }
  return sizes.values().reduce((sum, size) => sum + size, 0);
}

function heldInMemory(folder: string): number {
  try {
    const { blocks, bfree, bsize, files, ffree } = statfsSync(folder);
    return (blocks - bfree) * bsize + (files - ffree) * KERNEL_BYTES_PER_FILE;
  } catch {
    return 0;
  }
}

/** The processes of a namespace, seen through its own /proc. They all end with its first. */
export function namespaceMembers(firstPid: number): Members {
  const root = `/proc/${firstPid}/root`;
  const procFolder = `${root}/proc`;
  // Fails now if the run cannot be watched, rather than reading as a run that uses nothing.
  statSync(`${procFolder}/1`);
  return {
    intervalMs: 25,
    async usage() {
      const usage = await usageOf(procFolder, processesIn(procFolder), 1);
      const files = MEMORY_FOLDERS.reduce((sum, folder) => sum + heldInMemory(root + folder), 0);
      return { ...usage, memoryBytes: usage.memoryBytes + files };
    },
    deletedBytes: (device) => deletedBytesOf(procFolder, processesIn(procFolder), device),
    end: async () => kill(firstPid),
  };
}

export function familyMembers(leader: number): Members {
  const list = async () => familyOf(leader, await allProcesses());
  return {
    intervalMs: 100,
    usage: async () => usageOf('/proc', await list(), leader),
    deletedBytes: async (device) => deletedBytesOf('/proc', await list(), device),
    async end() {
      // The leader goes last, because it adopts the orphans of those who go before it.
      for (let round = 0; round < MOST_KILLING_ROUNDS; round += 1) {
        const others = (await list()).filter(({ pid, isZombie }) => pid !== leader && !isZombie);
        if (others.length === 0) break;
        for (const { pid } of others) kill(pid);
        await sleep(5);
      }
      kill(-leader);
    },
  };
}
