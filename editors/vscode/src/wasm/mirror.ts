// Copies what the program will read from VS Code's file system into the worker's memory.
import * as vscode from 'vscode';
import { reasonOf } from '../editor/notifications';
import { foldersAbove, nameOf, settingsName, unsearchedName } from '../editor/uris';
import { msg } from '../../../shared/language';
import type { FileChange } from '../../../shared/worker/messages';
import { pathInMemory } from './paths';

// What a search of a folder does with each name, as in workspace/files/discovery.cpp.
const read = /\.(pgn|chess|toguz|tgk|aether|md|markdown)(\.gz|\.zst)?$/i;
const onlyCounted = /\.(txt|zip|bz2|xz|7z|rar|gz|zst)$/i;
const picture = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;

/** Each arbiter.json above these files, or word that it is not there. */
export function settingsAbove(files: vscode.Uri[]): Promise<FileChange[]> {
  const candidates = files.flatMap(foldersAbove).map((folder) => vscode.Uri.joinPath(folder, settingsName));
  return Promise.all([...new Map(candidates.map((file) => [pathInMemory(file), file])).values()].map(stateOf));
}

/** The pictures in and below a folder that a lesson's text names. No link is followed, since it may lead out. */
export async function* picturesIn(folder: vscode.Uri, text: string): AsyncGenerator<FileChange> {
  for (const [name, kind] of await vscode.workspace.fs.readDirectory(folder).then(undefined, () => [])) {
    const entry = vscode.Uri.joinPath(folder, name);
    const isNamed = (): boolean => picture.test(name) && (text.includes(name) || text.includes(encodeURI(name)));
    if (kind === vscode.FileType.Directory && !unsearchedName.test(name)) yield* picturesIn(entry, text);
    else if (kind === vscode.FileType.File && isNamed()) yield await stateOf(entry);
  }
}

/** A file as it is now, or word that it is gone. */
function stateOf(file: vscode.Uri): Thenable<FileChange> {
  const path = pathInMemory(file);
  return vscode.workspace.fs.readFile(file).then<FileChange, FileChange>(
    (bytes) => ({ type: 'write', path, bytes }),
    () => ({ type: 'remove', path }),
  );
}

/** A file, or the records and settings in a folder. One that cannot be read is complained of, and the rest go on. */
export async function* contentsOf(file: vscode.Uri, complain: (line: string) => void, knownType?: vscode.FileType): AsyncGenerator<FileChange> {
  const path = pathInMemory(file);
  try {
    const type = knownType ?? (await vscode.workspace.fs.stat(file)).type;
    if (!(type & vscode.FileType.Directory)) {
      yield { type: 'write', path, bytes: await vscode.workspace.fs.readFile(file) };
      return;
    }
    yield { type: 'makeFolder', path };
    for (const [name, kind] of await vscode.workspace.fs.readDirectory(file)) {
      if (!unsearchedName.test(name)) yield* entryOf(vscode.Uri.joinPath(file, name), kind, complain);
    }
  } catch (error) {
    complain(`${file.fsPath}: ${reasonOf(error)}`);
  }
}

/** What a search of a folder takes from one of its entries. VS Code does not say where a link leads, so none is followed. */
export async function* entryOf(entry: vscode.Uri, kind: vscode.FileType, complain: (line: string) => void): AsyncGenerator<FileChange> {
  const name = nameOf(entry);
  const isFile = (kind & vscode.FileType.File) !== 0;
  if (kind & vscode.FileType.SymbolicLink && name !== settingsName) {
    if (!isFile || read.test(name)) complain(`${entry.fsPath}: ${msg('this link is passed over. Name it to have it read')}`);
    return;
  }
  if (kind === vscode.FileType.Directory || (isFile && (read.test(name) || name === settingsName))) yield* contentsOf(entry, complain, kind);
  else if (isFile && onlyCounted.test(name)) yield { type: 'write', path: pathInMemory(entry), bytes: new Uint8Array() };
}
