import * as vscode from 'vscode';
import type { LanguageClientOptions } from 'vscode-languageclient';
import { isFile } from '../editor/documents';
import type { Output, Program } from '../program';
import { WasmClient } from './client';
import { contentsOf, settingsAbove } from './mirror';
import { fileAt, pathInMemory } from './paths';
import { loadProgram, type Listener, type StartThread, type Thread } from './thread';

/** The bundled WebAssembly program. The server and each command get a worker of their own. */
export class WasmProgram implements Program {
  readonly name = 'arbiter.wasm';
  readonly book = '/arbiter:/openings.pgn';
  readonly canRead = isFile;
  readonly fileAt = fileAt;
  private readonly load: (listener: Listener) => Promise<Thread>;

  constructor(
    private readonly extensionUri: vscode.Uri,
    start: StartThread,
  ) {
    this.load = (listener) => loadProgram(vscode.Uri.joinPath(extensionUri, 'server'), start, listener);
  }

  createClient(options: LanguageClientOptions): WasmClient {
    return new WasmClient(async (listener) => {
      const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(this.extensionUri, 'server/openings.pgn'));
      const thread = await this.load(listener);
      thread.postMessage({ type: 'write', path: this.book, bytes });
      return thread;
    }, options);
  }

  run(command: string[], files: vscode.Uri[], output: Output, signal: AbortSignal): Promise<number> {
    let thread: Thread | undefined;
    const start = async (listener: Listener): Promise<void> => {
      thread = await this.load(listener);
      try {
        for (const change of await settingsAbove(files)) thread.postMessage(change);
        for (const file of files) {
          for await (const change of contentsOf(file, output.stderr.bind(output))) {
            signal.throwIfAborted();
            thread.postMessage(change);
          }
        }
        signal.throwIfAborted();
        thread.postMessage({ type: 'run', args: [...command, ...files.map(pathInMemory)] });
      } catch (error) {
        thread.terminate();
        throw error;
      }
    };
    return new Promise((exit, crash) => {
      // A command cannot be interrupted, but its worker can be ended.
      signal.addEventListener('abort', () => {
        thread?.terminate();
        crash(signal.reason as Error);
      });
      start({ ...output, exit, crash }).catch(crash);
    });
  }
}
