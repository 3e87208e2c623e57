import type MarkdownIt from 'markdown-it';
import * as vscode from 'vscode';
import { platform } from '#platform';
import { takeLanguagesFrom } from '../../shared/language';
import { registerCheckCommands } from './check/commands';
import { CursorTracker } from './editor/cursor';
import { EncodingKeeper } from './encoding/keeper';
import { warnOfLargeFiles } from './encoding/largeFiles';
import { LetterRescue } from './encoding/rescue';
import { warnOfUnwritableLetters } from './encoding/unwritable';
import { registerGameCommands } from './commands/game';
import { MarkdownPreview } from './markdownPreview';
import { registerBoardPanel } from './panel/panel';
import { registerPositionCommands } from './commands/position';
import type { Program } from './program';
import { Server } from './server/server';
import { SettingsFiles } from './server/settingsFiles';

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): { extendMarkdownIt(markdown: MarkdownIt): MarkdownIt } {
  takeLanguagesFrom(() => {
    const setting = vscode.workspace.getConfiguration('arbiter').get<unknown>('language');
    return [typeof setting === 'string' && setting !== 'auto' ? setting : vscode.env.language];
  });
  const log = vscode.window.createOutputChannel('Arbiter', { log: true });
  const cursor = new CursorTracker();
  const orientation = { flipped: false };
  const settingsFiles = new SettingsFiles();
  const program = (): Program => platform.program(context.extensionUri);
  const rescue = new LetterRescue(program, log);
  const encodings = new EncodingKeeper(program, rescue, log);
  server = new Server(program, log);
  const preview = new MarkdownPreview(server);
  context.subscriptions.push(
    preview,
    log,
    cursor,
    server,
    rescue,
    encodings,
    settingsFiles,
    settingsFiles.onDidChange(async (file) => {
      encodings.reviewAll();
      await server?.rereadSettingsFile(file);
    }),
    warnOfLargeFiles(program, log),
    warnOfUnwritableLetters(),
    vscode.commands.registerCommand('arbiter.restartServer', () => server?.restart()),
    registerBoardPanel(context.extensionUri, server, cursor, orientation),
    registerPositionCommands(server, cursor, orientation),
    registerGameCommands(server, cursor),
    registerCheckCommands(program, server, log),
  );
  // Not awaited: a program that never answers must not block the commands that replace it.
  void server.restart();
  return { extendMarkdownIt: preview.extend.bind(preview) };
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
