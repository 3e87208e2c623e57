// What outlives the tab. Each open file has a large record that is written when it is opened or saved, and a small one
// with the changes since then, so that a keystroke costs the same in a file of any size.
import { ChangeSet } from '@codemirror/state';
import type { Saved } from './openFile';

interface Edits {
  /** New at each write, so that a tab sees when another has written. */
  revision: string;
  changes: unknown;
}

const uniqueKey = (): string => `${Date.now()}-${Math.random()}`;

function resultOf<Result>(request: IDBRequest): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result as Result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error());
    };
  });
}

let database: Promise<IDBDatabase> | undefined;

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open('arbiter');
  request.onupgradeneeded = () => {
    for (const name of ['files', 'edits', 'settings']) request.result.createObjectStore(name);
  };
  return resultOf(request);
}

/** Resolves once all is written. No other tab comes in between. */
async function transact<Result>(work: (stores: Record<'files' | 'edits' | 'settings', IDBObjectStore>) => Promise<Result>): Promise<Result> {
  const transaction = (await (database ??= openDatabase())).transaction(['files', 'edits', 'settings'], 'readwrite');
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => {
      reject(transaction.error ?? new Error());
    };
  });
  const store = transaction.objectStore.bind(transaction);
  const [result] = await Promise.all([work({ files: store('files'), edits: store('edits'), settings: store('settings') }), done]);
  return result;
}

export const readSetting = (name: string): Promise<string | undefined> => transact(({ settings }) => resultOf(settings.get(name)));
export const writeSetting = (name: string, value: string): Promise<unknown> => transact(({ settings }) => resultOf(settings.put(value, name)));

export interface Content {
  saved: Saved;
  changes: ChangeSet;
}

/** The stored copy of one open file. Where another tab has changed that meanwhile, this one goes on in a new copy. */
export class Draft {
  private wanted: Content | undefined;
  private queue = Promise.resolve();

  constructor(
    private key = uniqueKey(),
    private stored?: Content & { revision: string },
  ) {
    this.wanted = stored;
  }

  static restoreAll(): Promise<(Content & { draft: Draft })[]> {
    return transact(async ({ files, edits }) => {
      const [keys, allSaved, allEdits] = await Promise.all([resultOf<string[]>(files.getAllKeys()), resultOf<Saved[]>(files.getAll()), resultOf<Edits[]>(edits.getAll())]);
      return allSaved.flatMap((saved, index) => {
        const own = allEdits[index];
        if (!own) return [];
        const content = { saved, changes: ChangeSet.fromJSON(own.changes) };
        return { ...content, draft: new Draft(keys[index], { ...content, revision: own.revision }) };
      });
    });
  }

  get isBehind(): boolean {
    return this.wanted?.saved !== this.stored?.saved || this.wanted?.changes !== this.stored?.changes;
  }

  /** Names the stored text, if that is the present one. */
  get revision(): string | undefined {
    return this.isBehind ? undefined : this.stored?.revision;
  }

  /** With no content, the copy is removed. */
  keep(content: Content | undefined): Promise<void> {
    this.wanted = content;
    const write = async (): Promise<void> => {
      if (content === this.wanted) [this.key, this.stored] = await this.write(content);
    };
    return (this.queue = this.queue.then(write, write));
  }

  private write(content: Content | undefined): Promise<[string, typeof this.stored]> {
    return transact(async ({ files, edits }) => {
      const found = await resultOf<Edits | undefined>(edits.get(this.key));
      const isOwn = found !== undefined && found.revision === this.stored?.revision;
      if (isOwn && !content) for (const store of [files, edits]) store.delete(this.key);
      const key = isOwn ? this.key : uniqueKey();
      if (!content) return [key, undefined];
      if (isOwn && content.saved === this.stored?.saved && content.changes === this.stored.changes) return [key, this.stored];
      if (!isOwn || content.saved !== this.stored?.saved) files.put(content.saved, key);
      const revision = uniqueKey();
      edits.put({ revision, changes: content.changes.toJSON() } satisfies Edits, key);
      return [key, { ...content, revision }];
    });
  }
}
