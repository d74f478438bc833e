import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { publishOnce } from './runtime.ts';
import type { Cell } from './tiers/tier.ts';
import { trial } from './trial.ts';

const LIST_FONTS = `
import glob, os, matplotlib.font_manager
[path] = glob.glob(os.path.join(os.environ["MPLCONFIGDIR"], "fontlist-*.json"))
print(os.path.basename(path), open(path).read(), sep="\\n")`;

/** Matplotlib lists the fonts when it finds no list, which would cost every chart a second. */
export function warmFonts(cell: Cell): Promise<void> {
  return publishOnce(join(cell.runtime.folder, `fonts-${cell.tier.name}`), async (draft) => {
    const { exitCode, stdout, stderr } = await trial(cell, { kind: 'python', code: LIST_FONTS });
    if (exitCode !== 0) throw new Error(`Matplotlib does not load: ${stderr.trim()}`);
    const [name = '', ...lines] = stdout.split('\n');
    await writeFile(join(draft, name), lines.join('\n'));
  });
}
