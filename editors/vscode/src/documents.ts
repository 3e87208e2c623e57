import * as vscode from 'vscode';

/** Only files and new buffers: the old side of a diff would repeat each problem. */
export const documentSelector = ['pgn', 'toguz', 'aether', 'markdown'].flatMap((language) =>
  ['file', 'untitled'].map((scheme) => ({ language, scheme })),
);

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(documentSelector, document) > 0;
}
