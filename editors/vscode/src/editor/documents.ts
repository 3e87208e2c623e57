import * as vscode from 'vscode';

export const recordLanguages = ['pgn', 'toguz', 'aether'];

/** Where people keep files. Other schemes hold copies, such as the old side of a diff, which would repeat each problem. */
const fileSchemes = new Set(['file', 'vscode-remote', 'vscode-vfs', ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.scheme)]);

export const documentSelector = [...recordLanguages, 'markdown'].flatMap((language) =>
  [...fileSchemes, 'untitled'].map((scheme) => ({ language, scheme })),
);

export function isFile({ scheme }: vscode.Uri): boolean {
  return fileSchemes.has(scheme);
}

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(documentSelector, document) > 0;
}
