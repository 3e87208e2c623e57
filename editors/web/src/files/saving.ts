import { msg } from '../../../shared/language';
import { areSame, encode } from './coding';
import { withLineEndsOf } from './lineEnds';
import type { OpenFile, Saved } from './openFile';
import type { Server } from '../server';
import { choose, element, inform, reasonOf } from '../views/widgets';

export function download(name: string, content: BlobPart): void {
  // With a type that it knows, a browser may add an extension of its own.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL, href), 60_000);
}

/** Nothing, if a letter does not fit and the user will not have UTF-8. */
async function encoded(server: Server, { name, bytes, encoding }: Saved, text: string): Promise<Required<Pick<Saved, 'bytes'>> & Pick<Saved, 'encoding'> | undefined> {
  const asUtf8 = () => ({ bytes: new TextEncoder().encode(text), encoding: undefined });
  try {
    return bytes ? { bytes: await encode(server, bytes, encoding, text), encoding } : asUtf8();
  } catch (error) {
    const question = msg('{file} cannot be saved in its own encoding: {reason}', { file: name, reason: reasonOf(error) });
    return (await choose(question, [[msg('Save as UTF-8'), asUtf8]]))?.();
  }
}

/** Whether the file is to be written in its place, or elsewhere. Nothing, if the user thinks better of it. */
async function placeFor({ name, handle, bytes }: Saved): Promise<'same' | 'other' | undefined> {
  if (!handle || (await handle.requestPermission({ mode: 'readwrite' })) !== 'granted') return 'other';
  const onDisk = await handle.getFile().catch(() => undefined);
  if (!onDisk) return 'other';
  if (onDisk.size === bytes?.length && areSame(bytes, new Uint8Array(await onDisk.arrayBuffer()))) return 'same';
  return choose(msg('{file} has changed on disk since it was opened.', { file: name }), [
    [msg('Save under another name'), 'other'],
    [msg('Overwrite it'), 'same'],
  ]);
}

async function nameFor(file: OpenFile): Promise<string> {
  const { name, bytes } = file.saved;
  return bytes || name.includes('.') ? name : name + ((await file.ask('arbiter/games', { player: '' }))?.[0]?.extension ?? '.txt');
}

async function saveNow(server: Server, file: OpenFile, elsewhere: boolean): Promise<void> {
  const { saved } = file;
  const text = withLineEndsOf(saved.text, file.view.state.doc.toJSON());
  const content = await encoded(server, saved, text);
  const place = content && (elsewhere ? 'other' : await placeFor(saved));
  if (!content || !place) return;
  const suggestedName = await nameFor(file);
  const handle = place === 'same' ? saved.handle : Object.hasOwn(window, 'showSaveFilePicker') ? await showSaveFilePicker({ suggestedName }) : undefined;
  if (handle) {
    // The file is replaced only when the stream is closed, so a failure leaves it whole.
    const stream = await handle.createWritable();
    await stream.write(content.bytes);
    await stream.close();
  } else {
    download(suggestedName, content.bytes);
  }
  const name = handle?.name ?? suggestedName;
  file.markSaved({ name, text, handle, ...content });
  inform(handle ? msg('Saved {path}', { path: name }) : msg('{file} is in your downloads.', { file: name }));
}

const beingSaved = new Set<OpenFile>();

/** To the same file where the browser allows it, otherwise as a download. */
export async function save(server: Server, file: OpenFile, elsewhere = false): Promise<void> {
  // A second press would take the first one's writing for a change on disk.
  if (beingSaved.has(file)) return;
  beingSaved.add(file);
  await saveNow(server, file, elsewhere).finally(() => beingSaved.delete(file));
}
