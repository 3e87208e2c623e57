import { isolateHistory } from '@codemirror/commands';
import { setDiagnosticsEffect } from '@codemirror/lint';
import { ChangeSet, Text as Lines, type Extension } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import type { Position } from 'vscode-languageserver-protocol';
import type { Text } from '../../../shared/panel/text';
import type { Requests, VersionedEdits } from '../../../shared/protocol';
import { paint } from '../views/colours';
import { editing } from '../views/editor';
import { newUri, type Server } from '../server';

/** A file as it was opened or last saved. */
export interface Saved {
  /** Pasted text has no extension until it is saved. */
  name: string;
  /** With its own line ends. */
  text: string;
  bytes?: Uint8Array<ArrayBuffer>;
  /** Where the user has named one. */
  encoding?: string;
  handle?: FileSystemFileHandle;
  isExample?: boolean;
}

export type Change = 'text' | 'cursor' | 'diagnostics' | 'saved';

export const linesOf = (text: string): Lines => Lines.of(text.split(/\r\n?|\n/));

/** One file: its editor, and what the server knows it by. */
export class OpenFile implements Text {
  readonly file: string;
  readonly view: EditorView;
  /** From the saved text to the present one. */
  changes: ChangeSet;
  private savedLines: Lines;
  private painting: AbortController | undefined;

  constructor(
    private readonly server: Server,
    public saved: Saved,
    changes: ChangeSet | undefined,
    history: Extension,
    private readonly onChange: (change: Change) => void,
  ) {
    this.file = newUri(saved.name);
    this.savedLines = linesOf(saved.text);
    this.changes = changes ?? ChangeSet.empty(this.savedLines.length);
    let anchor = 0;
    this.changes.iterChangedRanges((_from, _to, _newFrom, newTo) => (anchor = newTo));
    this.view = new EditorView({
      // Work that comes back goes on where it was changed.
      selection: { anchor },
      doc: this.changes.apply(this.savedLines),
      // With no language, the server goes by the name and the text.
      extensions: [editing(saved.name), history, server.client.plugin(this.file, ''), EditorView.updateListener.of(this.follow.bind(this))],
    });
  }

  get document(): this {
    return this;
  }

  get version(): number {
    this.server.client.sync();
    return this.server.client.workspace.getFile(this.file)?.version ?? -1;
  }

  get isChanged(): boolean {
    return !this.changes.empty && !this.view.state.doc.eq(this.savedLines);
  }

  get isUntouchedExample(): boolean {
    return this.saved.isExample === true && !this.isChanged;
  }

  /** Typing may have gone on while it was saved. */
  markSaved(saved: Saved): void {
    const { doc } = this.view.state;
    this.saved = saved;
    this.savedLines = linesOf(saved.text);
    const { length } = this.savedLines;
    this.changes = ChangeSet.of(doc.eq(this.savedLines) ? [] : { from: 0, to: length, insert: doc }, length);
    this.onChange('saved');
  }

  offsetOf({ line, character }: Position, doc = this.view.state.doc): number {
    if (line >= doc.lines) return doc.length;
    const { from, to } = doc.line(line + 1);
    return Math.min(from + character, to);
  }

  positionOf(offset: number): Position {
    const { number, from } = this.view.state.doc.lineAt(offset);
    return { line: number - 1, character: offset - from };
  }

  cursor(): Position {
    return this.positionOf(this.view.state.selection.main.head);
  }

  ask<Method extends keyof Requests>(method: Method, params: Requests[Method]['params'], signal?: AbortSignal): Promise<Requests[Method]['result'] | null> {
    const place = { textDocument: { uri: this.file }, position: this.cursor() };
    return this.server.request<Requests[Method]['result']>(method, { ...place, ...params }, signal).catch(() => null);
  }

  moveCursor(to: Position, y: 'nearest' | 'start' = 'nearest'): void {
    const anchor = this.offsetOf(to);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y, yMargin: 30 }) });
  }

  keepCursorInSight(): void {
    const { view } = this;
    const { head } = view.state.selection.main;
    if (view.viewport.from <= head && head <= view.viewport.to) view.dispatch({ effects: EditorView.scrollIntoView(head, { yMargin: 12 }) });
  }

  write({ version, edits }: VersionedEdits, cursor?: Position): boolean {
    if (version !== this.version) return false;
    const changes = edits.map(({ range, newText }) => ({ from: this.offsetOf(range.start), to: this.offsetOf(range.end), insert: newText }));
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
    if (cursor) this.moveCursor(cursor);
    return true;
  }

  repaint(): void {
    this.painting?.abort();
    const { signal } = (this.painting = new AbortController());
    void paint(this.view, (range) => this.ask('textDocument/semanticTokens/range', { range }, signal));
  }

  private follow({ docChanged, selectionSet, viewportChanged, changes, transactions }: ViewUpdate): void {
    const isJudged = transactions.some(({ effects }) => effects.some((effect) => effect.is(setDiagnosticsEffect)));
    if (docChanged) this.changes = this.changes.compose(changes);
    if (docChanged || viewportChanged) this.repaint();
    if (docChanged || selectionSet || isJudged) this.onChange(docChanged ? 'text' : isJudged ? 'diagnostics' : 'cursor');
  }
}
