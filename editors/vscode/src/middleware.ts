// Fits the server's answers to VS Code's hover and completion list.
import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient';

const isPicture = (paragraph: string): boolean => paragraph.startsWith('![');

function withPictureFirst({ value }: vscode.MarkdownString): vscode.MarkdownString {
  const paragraphs = value.split('\n\n');
  const words = paragraphs.filter((paragraph) => !isPicture(paragraph));
  return new vscode.MarkdownString([...paragraphs.filter(isPicture), ...words].join('\n\n'));
}

export const middleware: Middleware = {
  // A hover is 250 px high. Under a problem's message that leaves room for the board, but not for words above it.
  async provideHover(document, position, token, next) {
    const hover = await next(document, position, token);
    if (hover && vscode.languages.getDiagnostics(document.uri).some(({ range }) => range.contains(position))) {
      hover.contents = hover.contents.map((part) => (part instanceof vscode.MarkdownString ? withPictureFirst(part) : part));
    }
    return hover;
  },

  // In Markdown, Enter accepts a suggestion, so a list that opened by itself would write moves that nobody chose.
  provideCompletionItem(document, position, context, token, next) {
    const unasked = document.languageId === 'markdown' && context.triggerKind === vscode.CompletionTriggerKind.TriggerCharacter;
    return unasked ? undefined : next(document, position, context, token);
  },
};
