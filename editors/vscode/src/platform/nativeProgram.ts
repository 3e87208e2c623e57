import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import * as vscode from 'vscode';
import { LanguageClient, type LanguageClientOptions } from 'vscode-languageclient/node';
import type { Output, Program } from '../program';

export class NativeProgram implements Program {
  constructor(
    readonly name: string,
    readonly book: string,
  ) {}

  createClient(options: LanguageClientOptions): LanguageClient {
    return new LanguageClient('arbiter', 'Arbiter', { command: this.name, args: ['lsp'] }, options);
  }

  canRead(file: vscode.Uri): boolean {
    return file.scheme === 'file';
  }

  run(command: string[], files: vscode.Uri[], output: Output, signal: AbortSignal): Promise<number | null> {
    return new Promise((resolve, reject) => {
      const args = [...command, ...files.map(({ fsPath }) => fsPath)];
      const child = spawn(this.name, args, { signal, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
      child.on('error', reject).on('close', resolve);
      for (const stream of ['stdout', 'stderr'] as const) createInterface({ input: child[stream] }).on('line', output[stream].bind(output));
    });
  }

  fileAt(path: string): vscode.Uri {
    return vscode.Uri.file(path);
  }
}
