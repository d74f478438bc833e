import { randomUUID } from 'node:crypto';
import {
  describeTrace,
  FILES_KEY,
  tryScope,
  type Exchange,
  type FileListing,
  type StepTry,
  type TurnCommand,
} from '@capstan/contracts';
import { listNews, listWorkspace, NO_FILES, showFiles, type ShownFiles } from '@capstan/models';
import type { AdmittedTurn, Store } from '@capstan/store';
import type { Attempt } from '../attempt/attempt.ts';
import type { Records } from '../calls/records.ts';
import { noticeEvent } from '../log/message-events.ts';
import { imagesUnseen } from './images-unseen.ts';
import { loadContents } from './load-contents.ts';

const UNSHOWN =
  'there were too many images, or a request with them had failed. Upload one again to show it';

interface WorkspacePorts {
  store: Store;
  attempt: Attempt;
  records: Records;
  turn: AdmittedTurn<TurnCommand>;
  quotaBytes: number;
}

/** The part of a journal through which a prompt learns of the thread's files. */
export class WorkspaceDoor {
  readonly #ports: WorkspacePorts;

  constructor(ports: WorkspacePorts) {
    this.#ports = ports;
  }

  /** Whether the turn began with files. If not, nothing needs to be looked up for its message. */
  get hadFiles(): boolean {
    return this.#ports.turn.hasFiles;
  }

  /** `key` is whole, from the job's root. */
  async show(key: string): Promise<ShownFiles> {
    return this.open(await this.#ports.records.read(key, 'files', () => this.list()));
  }

  /** What goes with the turn's own message: all that its history does not tell. */
  async showNews(history: Exchange[]): Promise<ShownFiles> {
    const { store, attempt, records, turn } = this.#ports;
    if (!this.hadFiles) return NO_FILES;
    const look = async (): Promise<FileListing> =>
      listNews(await store.files.list(turn.threadId), turn.command, history);
    const files = await this.open(await records.read(FILES_KEY, 'files', look));
    if (files.unshownImages.length > 0) {
      const notice = imagesUnseen(files.unshownImages, UNSHOWN);
      attempt.log.writeOnce('notice/images/unshown', [noticeEvent(notice)]);
    }
    return files;
  }

  /** The workspace as it stands now. The caller must record it. */
  async list(): Promise<FileListing> {
    const { store, turn } = this.#ports;
    return listWorkspace(await store.files.list(turn.threadId), turn.command);
  }

  async open(listing?: FileListing): Promise<ShownFiles> {
    const { store, turn } = this.#ports;
    if (!listing) return NO_FILES;
    return showFiles(listing, await loadContents(store, turn.threadId, [listing]));
  }

  /** Writes all that a finished try did to a file, once. If the workspace is full, the journal still has it. */
  async keepTrace({ stepId, number }: Pick<StepTry, 'stepId' | 'number'>): Promise<void> {
    const { store, attempt, records, turn, quotaBytes } = this.#ports;
    const scope = tryScope({ stepId, number });
    const path = `step-traces/turn-${turn.position + 1}/${stepId}-try-${number}.txt`;
    await records.read(`${scope}/trace`, 'trace', async () => {
      const rows = await store.calls.trace(attempt.fence.jobId, [scope]);
      const text = describeTrace(rows.map((row) => ({ ...row, try: number })));
      const blob = await store.blobs.put(Buffer.from(text));
      const file = { ...blob, id: randomUUID(), path, origin: 'trace' } as const;
      return { path, outcome: await store.files.change(turn.threadId, [file], quotaBytes) };
    });
  }
}
