import { ChangeSet } from '@codemirror/state';
import { msg } from '../../../shared/language';
import { areSame, decode, mostBytes, mostMegabytes } from './coding';
import type { Desk } from './desk';
import { games } from './examples';
import type { OpenFile, Saved } from './openFile';
import type { Server } from '../server';
import { attempt, choose, element, inform, reasonOf, warn } from '../views/widgets';

const encodings = ['windows-1251', 'windows-1252', 'kz-1048', 'koi8-r', 'koi8-u', 'cp866', 'windows-1250', 'windows-1254', 'windows-1257', 'iso-8859-2', 'cp437', 'cp850', 'shift_jis', 'euc-jp', 'gb18030', 'big5', 'euc-kr'];

function refuseAsLarge(file: string): void {
  warn(msg('{file} is larger than the {limit} MiB that this page opens. The command line takes any size: arbiter check {file}', { file, limit: mostMegabytes }));
}

/** The ways by which a text comes onto the desk: picked, dropped, pasted or new. */
export class Opening {
  /** For a browser that cannot write a file back. */
  private readonly picker = element('input', { type: 'file', multiple: true, hidden: true });
  /** It is shown only with its file. */
  private encodingNote: { file: OpenFile; notice: HTMLElement } | undefined;

  constructor(
    private readonly server: Server,
    private readonly desk: Desk,
  ) {
    document.body.append(this.picker);
    this.picker.addEventListener('change', () => {
      void this.openEach([...(this.picker.files ?? [])].map((file) => [file, undefined]));
      this.picker.value = '';
    });
    addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    // These come before the editor's own, which would put a dropped file into the text on show.
    addEventListener('drop', this.takeDrop.bind(this), { capture: true });
    addEventListener('paste', this.takePaste.bind(this), { capture: true });
    desk.follow(() => {
      if (this.encodingNote) this.encodingNote.notice.hidden = this.encodingNote.file !== desk.current;
    });
  }

  async pick(): Promise<void> {
    if (!Object.hasOwn(window, 'showOpenFilePicker')) {
      this.picker.click();
      return;
    }
    const handles = await showOpenFilePicker({ multiple: true });
    await this.openEach(await Promise.all(handles.map(async (handle) => [await handle.getFile(), handle] as const)));
  }

  async startNew(): Promise<void> {
    const extension = await choose(msg('New file'), games().map(([name, extension]) => [name, extension]));
    if (extension) this.desk.open({ name: msg('Games') + extension, text: '' }).view.focus();
  }

  async chooseEncoding(file: OpenFile): Promise<void> {
    const encoding = await choose(msg('Choose the encoding'), encodings.map((name) => [name, name]));
    const { bytes } = file.saved;
    // A file with changes stays open beside the new reading.
    if (encoding && bytes && (await this.read({ ...file.saved, bytes, encoding })) && !file.isChanged) this.desk.close(file);
  }

  private takeDrop(event: DragEvent): void {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (items.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    // The items are gone after this event, so each is asked at once.
    const dropped = items.map(async (item) => [item.getAsFile(), Object.hasOwn(window, 'showSaveFilePicker') ? await item.getAsFileSystemHandle() : undefined] as const);
    void attempt(async () => this.openEach(await Promise.all(dropped)));
  }

  private takePaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isInField = event.target instanceof Element && event.target.closest('input, .cm-editor') !== null;
    // Someone who pastes a game does not mean it to go into the middle of an example.
    const replacesExample = this.desk.current?.isUntouchedExample && /\s/.test(text.trim()) && !(event.target instanceof HTMLInputElement);
    if (text === '' || (isInField && !replacesExample && text.length <= mostBytes)) return;
    event.preventDefault();
    event.stopPropagation();
    if (text.length > mostBytes) refuseAsLarge(msg('Games'));
    else this.desk.open({ name: msg('Games'), text: '' }, ChangeSet.of({ from: 0, insert: text }, 0)).view.focus();
  }

  private async openEach(files: (readonly [File | null, FileSystemHandle | null | undefined])[]): Promise<void> {
    for (const [file, handle] of files) {
      if (!file) continue;
      try {
        if (file.size > mostBytes) refuseAsLarge(file.name);
        else await this.open(file.name, new Uint8Array(await file.arrayBuffer()), handle?.kind === 'file' ? (handle as FileSystemFileHandle) : undefined);
      } catch (error) {
        warn(msg('{file} cannot be opened: {reason}', { file: file.name, reason: reasonOf(error) }));
      }
    }
  }

  private async open(name: string, bytes: Uint8Array<ArrayBuffer>, handle: FileSystemFileHandle | undefined): Promise<void> {
    for (const file of this.desk.files) {
      const { saved } = file;
      // A file with changes stays open beside the one from the disk.
      if (file.isChanged || saved.name !== name || !areSame(saved.bytes, bytes) || (handle && !(await saved.handle?.isSameEntry(handle)))) continue;
      this.desk.show(file);
      return;
    }
    await this.read({ name, bytes, handle });
  }

  private async read(source: Omit<Saved, 'text'> & { bytes: Uint8Array }): Promise<boolean> {
    const found = await decode(this.server, source.bytes, source.encoding);
    if (!found) {
      refuseAsLarge(source.name);
      return false;
    }
    const { text, encoding, isPacked } = found;
    // Plain text must not take the place of a packed file.
    const file = this.desk.open(isPacked ? { name: source.name.replace(/\.(gz|zst)$/i, ''), text } : { ...source, text });
    if (!encoding.startsWith('utf') && !isPacked) {
      const notice = inform(msg('{file} is read as {encoding}.', { file: source.name, encoding }), [msg('Choose the encoding'), this.chooseEncoding.bind(this, file)]);
      this.encodingNote = { file, notice };
    }
    return true;
  }
}
