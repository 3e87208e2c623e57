import * as vscode from 'vscode';
// Gives the library the browser's timers and console.
import 'vscode-languageclient/browser';
import type { FromWorker } from '../../../shared/worker/messages';
import { WasmProgram } from '../wasm/program';
import type { StartThread } from '../wasm/thread';
import type { Platform } from './platform';

let scriptUrl: string | undefined;

const startThread: StartThread = async (folder, onMessage, onError) => {
  // From a blob, since VS Code starts no worker from the address of an extension that is installed remotely.
  if (scriptUrl === undefined) {
    const script = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, 'web.js'));
    scriptUrl = URL.createObjectURL(new Blob([new TextDecoder().decode(script)], { type: 'text/javascript' }));
  }
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    onMessage(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onError(new Error(event.message));
  };
  return worker;
};

export const platform: Platform = {
  home: undefined,
  program: (extensionUri) => new WasmProgram(extensionUri, startThread),
  isWriteProtected: () => Promise.resolve(false),
};
