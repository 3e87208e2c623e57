import * as vscode from 'vscode';
import type { Position } from 'vscode-languageclient';
import { applyEdits, moveCursor } from '../editor/editing';
import { msg } from '../../../shared/language';
import { withoutLinks } from '../editor/notifications';
import type { VersionedEdits } from '../../../shared/protocol';
import type { Server } from '../server/server';
import { isReadOnly } from './readOnly';

/** Changes the text for the board, and knows when it cannot be changed. */
export class Writer {
  /** The version at which an edit came to nothing. That is the only sign of an editor made read-only by a command. */
  private readonly refusedAt = new WeakMap<vscode.TextDocument, number>();

  constructor(private readonly server: Server) {}

  async isReadOnly(document: vscode.TextDocument): Promise<boolean> {
    return this.refusedAt.get(document) === document.version || isReadOnly(document);
  }

  async write(editor: vscode.TextEditor, change: VersionedEdits, cursor: Position): Promise<boolean> {
    const { document } = editor;
    if (!(await applyEdits(editor, change))) return false;
    const refused = change.edits.length > 0 && document.version === change.version;
    if (refused) this.refusedAt.set(document, document.version);
    else await moveCursor(editor, cursor);
    return !refused;
  }

  async promote(editor: vscode.TextEditor): Promise<void> {
    const { version } = editor.document;
    const { line, character } = editor.selection.active;
    const here = { line, character };
    const actions = await this.server.ask('textDocument/codeAction', editor, {
      range: { start: here, end: here },
      context: { diagnostics: [], only: ['refactor.rewrite'] },
    });
    const action = actions?.find(({ data }) => data?.assist === 'promote_variation');
    const [edits] = Object.values(action?.edit?.changes ?? {});
    // The action's command is not run, since it would take the focus from the board.
    if (edits) await this.write(editor, { version, edits }, (action?.command?.arguments?.[1] as Position | undefined) ?? here);
    else void vscode.window.showInformationMessage(withoutLinks(action?.disabled?.reason ?? msg('There is no variation here that can be promoted.')));
  }
}
