import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { promisify } from 'node:util';

const TICKS_PER_SECOND = 100;

export interface Process {
  pid: number;
  parent: number;
  group: number;
  threads: number;
  isZombie: boolean;
  /** With that of the children that it has reaped. */
  cpuSeconds: number;
  /** Only where there is no /proc to ask. */
  residentBytes?: number;
}

/** Empty for a process that has just ended. */
export function readProc(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return '';
  }
}

export function numberedEntries(folder: string): number[] {
  try {
    return readdirSync(folder).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

export function processesIn(procFolder: string): Process[] {
  return numberedEntries(procFolder).flatMap((pid) => {
    const stat = readProc(`${procFolder}/${pid}/stat`);
    if (!stat) return [];
    // A process chooses its own name, brackets and all.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    const threads = Number(fields[17]);
    return {
      pid,
      parent: Number(fields[1]),
      group: Number(fields[2]),
      threads,
      isZombie: fields[0] === 'Z' && threads === 1,
      cpuSeconds: ticks / TICKS_PER_SECOND,
    };
  });
}

export function parsePs(text: string): Process[] {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const [pid, parent, group, state, kilobytes, time = ''] = line.trim().split(/\s+/);
      return {
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        threads: 1,
        isZombie: state?.startsWith('Z') ?? false,
        cpuSeconds: time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0),
        residentBytes: Number(kilobytes) * 1024,
      };
    });
}

const ps = async (...args: string[]) => (await promisify(execFile)('/bin/ps', args)).stdout;

export async function allProcesses(): Promise<Process[]> {
  if (process.platform === 'linux') return processesIn('/proc');
  return parsePs(await ps('-axo', 'pid=,ppid=,pgid=,state=,rss=,time='));
}

/** What the kernel counts against a user's limit on processes. */
export async function countTasksOf(uid: number): Promise<number> {
  if (process.platform !== 'linux') {
    return (await ps('-axo', 'ruid=')).split('\n').filter((line) => line.trim() === `${uid}`)
      .length;
  }
  return processesIn('/proc')
    .filter(({ pid }) => readProc(`/proc/${pid}/status`).includes(`\nUid:\t${uid}\t`))
    .reduce((sum, { threads }) => sum + threads, 0);
}

/** A process, the members of its group, and all their descendants. */
export function familyOf(leader: number, processes: Process[]): Process[] {
  const children = Map.groupBy(processes, ({ parent }) => parent);
  const family = new Set(processes.filter(({ pid, group }) => pid === leader || group === leader));
  for (const member of family) children.get(member.pid)?.forEach((child) => family.add(child));
  return [...family];
}
