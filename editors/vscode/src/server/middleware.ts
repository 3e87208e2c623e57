// Fits the server's answers to VS Code's hover and completion list.
import * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient';

const isPicture = (paragraph: string): boolean => paragraph.startsWith('![');

/** `MarkdownString.appendText` would make the spaces no-break ones. */
const asPlainWords = (text: string): string => text.replace(/[\\`*_[\]<>&~]/g, '\\$&');

function withPictureFirst({ value }: vscode.MarkdownString): vscode.MarkdownString {
  const paragraphs = value.split('\n\n');
  const words = paragraphs.filter((paragraph) => !isPicture(paragraph));
  return new vscode.MarkdownString([...paragraphs.filter(isPicture), ...words].join('\n\n'));
}

/** VS Code shows an item's detail for one row only, and breaks it in mid-word. A label's detail shows on every row. */
function describeInRow(item: vscode.CompletionItem): void {
  if (item.detail === undefined) return;
  item.label = { label: typeof item.label === 'string' ? item.label : item.label.label, detail: `\u2003${item.detail}` };
  delete item.detail;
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

  async provideCompletionItem(document, position, context, token, next) {
    // In Markdown, Enter accepts a suggestion, so a list that opened by itself would write moves that nobody chose.
    if (document.languageId === 'markdown' && context.triggerKind === vscode.CompletionTriggerKind.TriggerCharacter) return undefined;
    const list = await next(document, position, context, token);
    (Array.isArray(list) ? list : list?.items)?.forEach(describeInRow);
    return list;
  },

  // A row may be too narrow for its description, so the preview starts with it.
  async resolveCompletionItem(item, token, next) {
    const resolved = await next(item, token);
    const description = typeof item.label === 'string' ? undefined : item.label.detail?.trim();
    if (description && resolved?.documentation instanceof vscode.MarkdownString) {
      const sentence = `${description.charAt(0).toUpperCase()}${description.slice(1)}. `;
      resolved.documentation = new vscode.MarkdownString(asPlainWords(sentence) + resolved.documentation.value);
    }
    return resolved;
  },
};
