import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE = { timeout: 25_000 };
export const sizeOf = (file: string): number =>
  fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Three processes, each of which does this. */
export const inThree = (work: string): string => `
import os, time
for _ in range(3):
    if os.fork() == 0:
        ${work}
        os._exit(0)
for _ in range(3):
    os.wait()
print("done")`;

// It stops by itself, so that no failure of a test leaves it behind.
export const DAEMON = `
import os, time
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.closerange(0, 3)
        while os.path.exists("beats") or not os.listdir():
            with open("beats", "a") as beats:
                if beats.tell() > 3000:
                    break
                beats.write(".")
            time.sleep(0.02)
    os._exit(0)
while not os.path.exists("beats"):
    time.sleep(0.02)`;

export async function isBeating(folder: string): Promise<boolean> {
  const before = sizeOf(join(folder, 'beats'));
  await sleep(300);
  return sizeOf(join(folder, 'beats')) > before;
}
