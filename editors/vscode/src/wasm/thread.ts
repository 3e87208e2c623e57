import * as vscode from 'vscode';
import type { Output } from '../program';
import type { FromWorker, ToWorker } from '../../../shared/worker/messages';

/** What Node's workers and the web's have in common. */
export interface Thread {
  postMessage(message: ToWorker): void;
  terminate(): unknown;
}

/** Starts the platform's worker script, which lies in `folder`. */
export type StartThread = (folder: vscode.Uri, onMessage: (message: FromWorker) => void, onError: (error: Error) => void) => Promise<Thread>;

export interface Listener extends Output {
  rpc?(json: string): void;
  exit(status: number): void;
  crash(error: Error): void;
}

let wasm: Uint8Array | undefined;

/** A new worker with the program in it. It is ended when the program exits or crashes. */
export async function loadProgram(folder: vscode.Uri, start: StartThread, listener: Listener): Promise<Thread> {
  wasm ??= await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, 'arbiter.wasm'));
  function crash(error: Error): void {
    thread.terminate();
    listener.crash(error);
  }
  function hear(message: FromWorker): void {
    switch (message.type) {
      case 'stdout':
      case 'stderr':
        listener[message.type](message.line);
        break;
      case 'rpc':
        listener.rpc?.(message.json);
        break;
      case 'exit':
        thread.terminate();
        listener.exit(message.status);
        break;
      case 'crash':
        crash(new Error(message.reason));
        break;
    }
  }
  const thread = await start(folder, hear, crash);
  thread.postMessage({ type: 'load', wasm });
  return thread;
}
