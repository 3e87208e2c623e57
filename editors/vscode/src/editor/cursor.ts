import * as vscode from 'vscode';
import { isServed } from './documents';

/** Knows the editor whose cursor is in play. `activeTextEditor` will not do: a click on the board clears it. */
export class CursorTracker implements vscode.Disposable {
  private current: vscode.TextEditor | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    vscode.window.onDidChangeActiveTextEditor(this.chooseEditor.bind(this)),
    vscode.window.onDidChangeVisibleTextEditors(this.chooseEditor.bind(this)),
    // A change of language arrives as a newly opened document.
    vscode.workspace.onDidOpenTextDocument(this.chooseEditor.bind(this)),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
      if (textEditor === this.current) this.changed.fire();
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document === this.current?.document && contentChanges.length > 0) this.changed.fire();
    }),
  );

  /** The editor, its cursor or its text has changed. */
  readonly onDidChange = this.changed.event;

  constructor() {
    this.chooseEditor();
  }

  get editor(): vscode.TextEditor | undefined {
    return this.current;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private chooseEditor(): void {
    const visible = vscode.window.visibleTextEditors.filter(({ document }) => isServed(document));
    this.current =
      visible.find((editor) => editor === vscode.window.activeTextEditor) ??
      visible.find((editor) => editor === this.current) ??
      visible[0];
    this.changed.fire();
  }
}
