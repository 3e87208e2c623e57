import * as vscode from 'vscode';

/** A file opens in the editor group that has the focus, where it would cover the board. A locked group turns it away. */
export class GroupLock implements vscode.Disposable {
  /** Set at the first locking, so that a user who unlocks the group has the last word. */
  private lockedFor: vscode.WebviewPanel | undefined;

  /** The last group must not stay locked: it would be left empty beside every file that is opened. */
  private readonly subscription = vscode.window.tabGroups.onDidChangeTabGroups(() => {
    if (!this.lockedFor || vscode.window.tabGroups.all.length > 1) return;
    void this.unlock();
  });

  /** Only the group that has the focus can be locked, so this waits until the board gets it. */
  guard(panel: vscode.WebviewPanel): void {
    panel.onDidChangeViewState(async () => {
      const { all } = vscode.window.tabGroups;
      const { viewColumn } = panel;
      const hasOwnGroup = all.length > 1 && all.find((group) => group.viewColumn === viewColumn)?.tabs.length === 1;
      if (!panel.active || !hasOwnGroup || this.lockedFor === panel) return;
      this.lockedFor = panel;
      await vscode.commands.executeCommand('workbench.action.lockEditorGroup');
      // If the focus has moved on meanwhile, the lock may have hit the text.
      if (vscode.window.tabGroups.activeTabGroup.viewColumn !== viewColumn) await this.unlock();
    });
  }

  private async unlock(): Promise<void> {
    this.lockedFor = undefined;
    await vscode.commands.executeCommand('workbench.action.unlockEditorGroup');
  }

  dispose(): void {
    this.subscription.dispose();
  }
}
