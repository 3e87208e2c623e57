import type { ChangeSet, Extension } from '@codemirror/state';
import type { ApplyWorkspaceEditParams, ShowDocumentParams, TextDocumentEdit, TextEdit } from 'vscode-languageserver-protocol';
import { msg } from '../../../shared/language';
import { examples } from './examples';
import { OpenFile, type Change, type Saved } from './openFile';
import type { Listener, Server } from '../server';
import { Draft } from './storage';
import { leaveHistories, takeHistories } from './undoHistory';
import { element, reasonOf, warn } from '../views/widgets';

/** `all`: another file is on show, one has come or gone, or the server's earlier answers no longer hold. */
export type News = Change | 'all';

/** The open files, of which one is on show. Each is kept in the browser's storage as it changes. */
export class Desk implements Listener {
  readonly box = element('div', { id: 'editor' });
  current: OpenFile | undefined;
  private readonly drafts = new Map<OpenFile, Draft>();
  private readonly followers: ((news: News) => void)[] = [];
  private hasWarned = false;

  constructor(private readonly server: Server) {
    server.listener = this;
    // The bar of problems or a phone's keyboard must not cover the cursor.
    new ResizeObserver(() => this.current?.keepCursorInSight()).observe(this.box);
    // Another tab may have taken over a copy, or dropped it.
    addEventListener('focus', () => {
      for (const file of this.files) if (file.isChanged) this.keep(file);
    });
    addEventListener('beforeunload', (event) => {
      if ([...this.drafts].some(([file, draft]) => draft.isBehind && file.isChanged)) event.preventDefault();
    });
    addEventListener('pagehide', () => {
      const shownFirst = [...this.drafts].sort(([one], [other]) => Number(other === this.current) - Number(one === this.current));
      leaveHistories(shownFirst.flatMap(([{ view }, { revision }]) => (revision ? [[revision, view.state] as const] : [])));
    });
  }

  get files(): OpenFile[] {
    return [...this.drafts.keys()];
  }

  follow(follower: (news: News) => void): void {
    this.followers.push(follower);
  }

  async restore(): Promise<void> {
    // Storage that is refused is reported when there is something to keep.
    const kept = await Draft.restoreAll().catch(() => []);
    const histories = takeHistories();
    const [lastShown] = histories.keys();
    const files = kept.map(({ saved, changes, draft }) => this.add(saved, changes, draft, histories.get(draft.revision)));
    const first = files[kept.findIndex(({ draft }) => draft.revision === lastShown)] ?? files.findLast(({ isChanged }) => isChanged) ?? files.at(-1);
    if (first) this.show(first);
    else this.showExamples();
  }

  showExamples(): void {
    this.dropExamples();
    const files = examples().map((example) => this.add(example));
    for (const file of files) file.moveCursor(file.positionOf(file.saved.text.indexOf(' *')));
    if (files[0]) this.show(files[0]);
  }

  /** The examples make way for the user's own files. */
  open(saved: Saved, changes?: ChangeSet): OpenFile {
    const hadFocus = this.box.contains(document.activeElement);
    this.dropExamples();
    const file = this.add(saved, changes);
    this.keep(file);
    this.show(file);
    if (hadFocus) file.view.focus();
    return file;
  }

  show(file: OpenFile): void {
    if (file !== this.current) {
      this.current = file;
      this.box.replaceChildren(file.view.dom);
      // An editor that has left the page has forgotten how far it was scrolled.
      file.moveCursor(file.cursor());
    }
    this.refresh();
  }

  close(file: OpenFile): void {
    const place = this.files.indexOf(file);
    this.remove(file);
    const next = file === this.current ? (this.files[place] ?? this.files.at(-1)) : this.current;
    if (next) this.show(next);
    else this.showExamples();
  }

  refresh(): void {
    this.current?.repaint();
    this.tell('all');
  }

  applyEdit({ edit }: ApplyWorkspaceEditParams): boolean {
    return (edit.documentChanges as TextDocumentEdit[]).every(({ textDocument: { uri, version }, edits }) =>
      this.fileAt(uri)?.write({ version: version ?? -1, edits: edits as TextEdit[] }),
    );
  }

  showDocument({ uri, selection }: ShowDocumentParams): void {
    const file = this.fileAt(uri);
    if (file && file !== this.current) this.show(file);
    if (selection) file?.moveCursor(selection.end);
  }

  private fileAt(uri: string): OpenFile | undefined {
    return this.files.find(({ file }) => file === uri);
  }

  private add(saved: Saved, changes?: ChangeSet, draft = new Draft(), history: Extension = []): OpenFile {
    const file = new OpenFile(this.server, saved, changes, history, (change) => {
      if (change === 'text' || change === 'saved') this.keep(file);
      if (file === this.current) this.tell(change);
      else if (change === 'text' || change === 'saved') this.tell('saved');
    });
    this.drafts.set(file, draft);
    return file;
  }

  private remove(file: OpenFile): void {
    this.drafts.get(file)?.keep(undefined).catch(this.reportLoss.bind(this));
    this.drafts.delete(file);
    file.view.destroy();
  }

  private dropExamples(): void {
    for (const file of this.files) if (file.isUntouchedExample) this.remove(file);
  }

  private keep(file: OpenFile): void {
    const { saved, changes, isUntouchedExample } = file;
    this.drafts.get(file)?.keep(isUntouchedExample ? undefined : { saved, changes }).catch(this.reportLoss.bind(this));
  }

  private reportLoss(error: unknown): void {
    if (!this.hasWarned) warn(msg('This browser does not keep unsaved work, so save it often. {reason}', { reason: reasonOf(error) }));
    this.hasWarned = true;
  }

  private tell(news: News): void {
    for (const follower of this.followers) follower(news);
  }
}
