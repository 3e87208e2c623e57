// VS Code renders a preview without waiting, and the server answers later. So each change is sent for at once, well
// before the preview gets round to it, and the preview is drawn again only where it came first all the same.
import type MarkdownIt from 'markdown-it';
import * as vscode from 'vscode';
import type { PreviewBlock } from '../../shared/protocol';
import type { Server } from './server/server';

interface Blocks {
  blocks: PreviewBlock[];
  /** The version of the document that was last sent for. */
  asked?: number;
  /** What the preview was last drawn from. */
  drawn?: { version: number; blocks: PreviewBlock[] };
}

/** A preview drops a refresh that comes while it waits for one of its own. */
const mostRefreshes = 4;
const refreshPauseMs = 1000;

export class MarkdownPreview implements vscode.Disposable {
  /** By URI, for the documents that have had a preview. */
  private readonly known = new Map<string, Blocks>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.subscriptions = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.fetch(document)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.known.delete(uri.toString())),
      server.onDidChange(() => {
        for (const document of vscode.workspace.textDocuments) void this.fetch(document);
      }),
    );
  }

  extend(markdown: MarkdownIt): MarkdownIt {
    const plain = markdown.renderer.rules.fence;
    markdown.renderer.rules.fence = (tokens, index, options, env: { currentDocument?: vscode.Uri } | undefined, renderer) => {
      const line = tokens[index]?.map?.[0] ?? -1;
      const block = this.blocksOf(env?.currentDocument).find((each) => each.line === line + 1);
      // The line lets the preview scroll with the text.
      return block ? `<div class="code-line" data-line="${line}">${block.html}</div>` : (plain?.(tokens, index, options, env, renderer) ?? '');
    };
    return markdown;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private blocksOf(uri: vscode.Uri | undefined): PreviewBlock[] {
    const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri?.toString());
    if (!document) return [];
    const known = this.known.get(document.uri.toString()) ?? { blocks: [] };
    this.known.set(document.uri.toString(), known);
    known.drawn = { version: document.version, blocks: known.blocks };
    if (known.asked !== document.version) void this.fetch(document);
    return known.blocks;
  }

  private async fetch(document: vscode.TextDocument): Promise<void> {
    const known = this.known.get(document.uri.toString());
    if (!known) return;
    const version = (known.asked = document.version);
    // The change has to reach the server first, and the client may hear of it after this does.
    await new Promise((resolve) => setTimeout(resolve));
    const blocks = await this.server.ask('arbiter/preview', { document, selection: new vscode.Selection(0, 0, 0, 0) }, {});
    if (!blocks || version !== document.version) return;
    known.blocks = blocks;
    const isBehind = (): boolean => known.drawn?.version === version && JSON.stringify(known.drawn.blocks) !== JSON.stringify(known.blocks);
    for (let count = 0; count < mostRefreshes && isBehind(); count += 1) {
      await vscode.commands.executeCommand('markdown.preview.refresh');
      await new Promise((resolve) => setTimeout(resolve, refreshPauseMs));
    }
  }
}
