import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { programSetting } from '../editor/settings';
import { WasmProgram } from '../wasm/program';
import type { StartThread } from '../wasm/thread';
import { NativeProgram } from './nativeProgram';
import type { Platform } from './platform';

const startThread: StartThread = (folder, onMessage, onError) => {
  const worker = new Worker(vscode.Uri.joinPath(folder, 'node.js').fsPath).on('message', onMessage).on('error', onError);
  return Promise.resolve(worker);
};

export const platform: Platform = {
  home: vscode.Uri.file(homedir()),

  program(extensionUri) {
    const bundled = (name: string): string => vscode.Uri.joinPath(extensionUri, 'server', name).fsPath;
    const native = bundled(process.platform === 'win32' ? 'arbiter.exe' : 'arbiter');
    const name = programSetting('server.path', this.home) || (existsSync(native) ? native : '');
    if (!name && existsSync(bundled('arbiter.wasm'))) return new WasmProgram(extensionUri, startThread);
    return new NativeProgram(name || 'arbiter', bundled('openings.pgn'));
  },

  async isWriteProtected(file) {
    const ownerWrites = 0o200;
    return file.scheme === 'file' && stat(file.fsPath).then(({ mode }) => (mode & ownerWrites) === 0, () => false);
  },
};
