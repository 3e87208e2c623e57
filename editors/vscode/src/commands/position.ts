// Code actions call these commands with their argument. From the palette they take the position at the cursor.
import * as vscode from 'vscode';
import type { CursorTracker } from '../editor/cursor';
import { msg } from '../../../shared/language';
import type { Orientation } from '../panel/orientation';
import type { Server } from '../server/server';
import { fileBeside } from './saveDialog';

export function registerPositionCommands(server: Server, cursor: CursorTracker, orientation: Orientation): vscode.Disposable {
  async function argumentOrBoard(argument: unknown, field: 'position' | 'svg'): Promise<string | undefined> {
    const { flipped } = orientation;
    if (typeof argument === 'string' && !flipped) return argument;
    const board = cursor.editor && (await server.ask('arbiter/board', cursor.editor, { picture: field === 'svg', standalone: true, flipped }));
    if (!board) void vscode.window.showInformationMessage(msg('There is no board at the cursor.'));
    return board?.[field];
  }

  /** The board may have the focus, and VS Code's own commands go by the editor that has it. */
  async function runInText(command: string): Promise<void> {
    const { editor } = cursor;
    if (!editor) return void vscode.window.showInformationMessage(msg('There is no board at the cursor.'));
    await vscode.window.showTextDocument(editor.document, editor.viewColumn);
    await vscode.commands.executeCommand(command);
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('arbiter.findPosition', () => runInText('editor.action.referenceSearch.trigger')),
    vscode.commands.registerCommand('arbiter.listPosition', () => runInText('references-view.findReferences')),
    vscode.commands.registerCommand('arbiter.copyPosition', async (argument: unknown) => {
      const position = await argumentOrBoard(argument, 'position');
      if (position === undefined) return;
      await vscode.env.clipboard.writeText(position);
      vscode.window.setStatusBarMessage(msg('Copied {position}', { position }), 4000);
    }),
    vscode.commands.registerCommand('arbiter.saveBoard', async (argument: unknown) => {
      const svg = await argumentOrBoard(argument, 'svg');
      if (svg === undefined) return;
      const target = await vscode.window.showSaveDialog({
        title: msg('Save board as SVG'),
        defaultUri: fileBeside(cursor.editor?.document, '.svg'),
        filters: { [msg('SVG picture')]: ['svg'] },
      });
      if (target) await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(svg));
    }),
  );
}


