import type * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';

/** Takes what a command prints, a line at a time. */
export interface Output {
  stdout(line: string): void;
  stderr(line: string): void;
}

/** The `arbiter` program, be it a process or WebAssembly in a worker. */
export interface Program {
  /** For messages and the log. */
  readonly name: string;
  /** Where the server finds the names of chess openings that come with the extension. */
  readonly book: string;
  /** A client of `arbiter lsp`, not yet started. */
  createClient(options: LanguageClientOptions): BaseLanguageClient;
  canRead(file: vscode.Uri): boolean;
  /** Runs a command on files and folders, and gives its exit status. Rejects where it cannot run, or is aborted. */
  run(command: string[], files: vscode.Uri[], output: Output, signal: AbortSignal): Promise<number | null>;
  /** The file behind a path that the program printed. */
  fileAt(path: string): vscode.Uri;
}
