// VS Code's own lists of references show a scrap of each line, and take no other text. These name the move and the game.
import * as vscode from 'vscode';
import type { CursorTracker } from '../editor/cursor';
import { msg } from '../language';
import type { Server } from '../server/server';
import { pickOccurrence } from './picker';
import { listOccurrences } from './tree';
import type { Place } from './wording';

type Show = (editor: vscode.TextEditor, found: Place[], search: () => Promise<Place[]>) => Promise<void>;

export function registerOccurrenceCommands(server: Server, cursor: CursorTracker): vscode.Disposable {
  async function find(show: Show): Promise<void> {
    const { editor } = cursor;
    const place = editor && { document: editor.document, selection: editor.selection };
    const search = async (): Promise<Place[]> => {
      const found = (place && (await server.ask('textDocument/references', place, { context: { includeDeclaration: true } }))) ?? [];
      return found.map((each) => {
        const file = server.fileOf(each.uri);
        return { ...each, file, isHere: file.toString() === place?.document.uri.toString() };
      });
    };
    const found = await search();
    if (editor && found.length > 0) await show(editor, found, search);
    else void vscode.window.showInformationMessage(msg('Put the cursor on a legal move to find its position.'));
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('arbiter.findPosition', () => find(pickOccurrence)),
    vscode.commands.registerCommand('arbiter.listPosition', () => find(listOccurrences)),
  );
}
