import * as vscode from 'vscode';

/** Whether a file can be reopened in it. VS Code knows more encodings than it lists, and silently takes UTF-8 for the rest. */
export async function isKnown(encoding: string): Promise<boolean> {
  return encoding === 'utf8' || new TextDecoder().decode(await vscode.workspace.encode('é', { encoding })) !== 'é';
}

/** Opens VS Code's own menu to reopen or save with another encoding. */
export async function chooseEncoding(document: vscode.TextDocument): Promise<void> {
  await vscode.window.showTextDocument(document);
  await vscode.commands.executeCommand('workbench.action.editor.changeEncoding');
}
