import type * as vscode from 'vscode';
import type { Program } from '../program';

/** All that differs between Node and the web. `#platform` is node.ts or web.ts, as package.json's `imports` say. */
export interface Platform {
  readonly home: vscode.Uri | undefined;
  /** Asked before each use, since the settings may name another. */
  program(extensionUri: vscode.Uri): Program;
  /** By its permissions, which VS Code's file system does not show. */
  isWriteProtected(file: vscode.Uri): Promise<boolean>;
}
