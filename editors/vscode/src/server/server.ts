import * as vscode from 'vscode';
import {
  CloseAction,
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  ErrorAction,
  FileChangeType,
  LSPErrorCodes,
  ResponseError,
  type BaseLanguageClient,
  type FileEvent,
} from 'vscode-languageclient';
import { platform } from '#platform';
import { documentSelector } from '../editor/documents';
import { msg } from '../../../shared/language';
import { middleware } from './middleware';
import { reasonOf, showFailure } from '../editor/notifications';
import type { Program } from '../program';
import type { Requests } from '../../../shared/protocol';
import { keepingPlace } from '../rewrite/middleware';
import { PlaceKeeper } from '../rewrite/placeKeeper';
import { applyServerEdit } from '../rewrite/serverEdits';
import { openServerSetting, serverSettings } from './settings';

/** Keeps the library's own pop-ups in the log, so that one failure gives one message. */
function quieten(client: BaseLanguageClient): void {
  const logError = client.error.bind(client);
  client.error = (message, data) => {
    logError(message, data, false);
  };
}

const supersededCodes: number[] = [
  LSPErrorCodes.RequestCancelled,
  LSPErrorCodes.ServerCancelled,
  LSPErrorCodes.ContentModified,
];

/** `arbiter lsp`: starts it, keeps its settings current and says when it is gone. */
export class Server implements vscode.Disposable {
  private client: BaseLanguageClient | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly placeKeeper = new PlaceKeeper();
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    this.placeKeeper,
    vscode.window.onDidChangeActiveColorTheme(() => this.sendSettings()),
    vscode.workspace.onDidChangeConfiguration(async (event) => {
      if (['arbiter.server.path', 'arbiter.language'].some((key) => event.affectsConfiguration(key))) await this.restart();
      else if (event.affectsConfiguration('arbiter')) await this.sendSettings();
    }),
  );

  /** Earlier answers may no longer hold: the server started, stopped or got new settings. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly program: () => Program,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  get running(): boolean {
    return this.client?.isRunning() ?? false;
  }

  async restart(): Promise<void> {
    const program = this.program();
    const stopped = this.stop();
    const client = this.createClient(program);
    this.client = client;
    await stopped;
    this.log.info(`Starting ${program.name}`);
    try {
      await client.start();
      // Another restart may have overtaken this one.
      if (this.client !== client) await client.stop();
    } catch (error) {
      if (this.client !== client) return;
      const message = reasonOf(error).includes('ENOENT')
        ? msg("Arbiter's server was not found: {program}", { program: program.name })
        : msg("Arbiter's server did not start: {program}", { program: program.name });
      this.fail(message, { [msg('Open settings')]: openServerSetting });
    }
    this.changed.fire();
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // The library kills a server that does not shut down, and logs that.
    if (client?.isRunning()) await client.stop().catch(() => undefined);
  }

  /** Asks about the position at an editor's cursor. Null where there is no answer. */
  async ask<Method extends keyof Requests>(
    method: Method,
    editor: Pick<vscode.TextEditor, 'document' | 'selection'>,
    params: Requests[Method]['params'],
    signal?: AbortSignal,
  ): Promise<Requests[Method]['result'] | null> {
    const client = this.client;
    if (!client?.isRunning()) return null;
    const place = client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
    const cancellation = new vscode.CancellationTokenSource();
    signal?.addEventListener('abort', cancellation.cancel.bind(cancellation));
    try {
      return await client.sendRequest<Requests[Method]['result'] | null>(method, { ...place, ...params }, cancellation.token);
    } catch (error) {
      if (!(error instanceof ResponseError && supersededCodes.includes(error.code))) {
        this.log.error(`${method} failed: ${reasonOf(error)}`);
      }
      return null;
    }
  }

  /** The server reports its progress, and sends the edit when it is done. */
  async review({ document, selection }: vscode.TextEditor): Promise<void> {
    if (!this.client?.isRunning()) return;
    const { textDocument, position } = this.client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
    await vscode.commands.executeCommand('arbiter.server.review', textDocument.uri, position);
  }

  async mend(together: boolean, { document }: vscode.TextEditor): Promise<void> {
    if (!this.client?.isRunning()) return;
    await vscode.commands.executeCommand('arbiter.server.mend', this.client.code2ProtocolConverter.asUri(document.uri), together);
  }

  /** The file behind a URI of the server's. */
  fileOf(uri: string): vscode.Uri {
    return this.client?.protocol2CodeConverter.asUri(uri) ?? vscode.Uri.parse(uri);
  }

  async rereadSettingsFile(file: vscode.Uri): Promise<void> {
    const client = this.client;
    if (!client?.isRunning()) return;
    const changes: FileEvent[] = [{ uri: client.code2ProtocolConverter.asUri(file), type: FileChangeType.Changed }];
    await client.sendNotification(DidChangeWatchedFilesNotification.type, { changes }).catch(() => undefined);
    this.changed.fire();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private createClient(program: Program): BaseLanguageClient {
    const client: BaseLanguageClient = program.createClient({
      documentSelector,
      outputChannel: this.log,
      initializationOptions: () => ({ ...serverSettings(platform.home), book: program.book }),
      initializationFailedHandler: () => false,
      middleware: { ...middleware, ...keepingPlace(this.placeKeeper), workspace: { handleApplyEdit: (params) => applyServerEdit(params, this.fileOf.bind(this)) } },
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue }),
        // No silent restart: the text that killed the server is still open and would do so again.
        closed: () => {
          if (this.client === client && client.isRunning()) this.fail(msg("Arbiter's server has stopped."));
          return { action: CloseAction.DoNotRestart };
        },
      },
    });
    quieten(client);
    return client;
  }

  private fail(message: string, remedies: Record<string, () => unknown> = {}): void {
    this.client = undefined;
    this.changed.fire();
    showFailure(message, {
      [msg('Restart')]: () => this.restart(),
      ...remedies,
      [msg('Show log')]: () => {
        this.log.show();
      },
    });
  }

  private async sendSettings(): Promise<void> {
    const settings = { arbiter: serverSettings(platform.home) };
    // A server that fails to take them is reported where it is started or found dead.
    await this.client?.sendNotification(DidChangeConfigurationNotification.type, { settings }).catch(() => undefined);
    this.changed.fire();
  }
}
