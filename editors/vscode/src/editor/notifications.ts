import * as vscode from 'vscode';

/** Notifications turn `[label](target)` into a link, which a file's name must never become. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

/** Shows an error with a button for each remedy, and runs the one that is chosen. */
export function showFailure(message: string, remedies: Record<string, () => unknown>): void {
  void vscode.window.showErrorMessage(withoutLinks(message), ...Object.keys(remedies)).then((choice) => {
    if (choice !== undefined) remedies[choice]?.();
  });
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
