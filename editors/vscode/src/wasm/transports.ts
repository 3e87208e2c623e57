import * as vscode from 'vscode';
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  Emitter,
  Message,
  type DataCallback,
  type DidOpenTextDocumentParams,
  type Disposable,
} from 'vscode-languageclient';
import { recordLanguages } from '../editor/documents';
import { picturesIn, settingsAbove } from './mirror';
import { uriConverters } from './paths';
import type { Thread } from './thread';
import { WorkspaceMirror } from './workspaceMirror';

export class WorkerReader extends AbstractMessageReader {
  private readonly messages = new Emitter<Message>();

  listen(callback: DataCallback): Disposable {
    return this.messages.event(callback);
  }

  receive(json: string): void {
    this.messages.fire(JSON.parse(json) as Message);
  }

  close(): void {
    this.fireClose();
  }
}

/** The server reads arbiter.json again on each of these. */
const rereadingMethods = ['textDocument/didOpen', 'textDocument/didSave', 'workspace/didChangeWatchedFiles'];

/** These search the workspace. A Markdown file alone does not have it copied. */
const searchingMethods = ['arbiter/explore', 'textDocument/references', 'workspace/symbol'];

/** Sends messages in order, each after the files that it will make the server read. */
export class WorkerWriter extends AbstractMessageWriter {
  private readonly openFiles = new Set<string>();
  private queue = Promise.resolve();
  private readonly workspace: WorkspaceMirror;

  constructor(private readonly thread: Thread) {
    super();
    this.workspace = new WorkspaceMirror(thread);
  }

  write(message: Message): Promise<void> {
    const sent = this.queue.then(() => this.send(message));
    this.queue = sent.catch(this.fireError.bind(this));
    return sent;
  }

  end(): void {
    this.thread.terminate();
  }

  override dispose(): void {
    this.workspace.dispose();
    super.dispose();
  }

  private async send(message: Message): Promise<void> {
    if (Message.isNotification(message)) {
      const { textDocument } = (message.params ?? {}) as Partial<DidOpenTextDocumentParams>;
      const uri = textDocument?.uri ?? '';
      if (message.method === 'textDocument/didOpen' && uri.startsWith('file:')) this.openFiles.add(uri);
      if (message.method === 'textDocument/didClose') this.openFiles.delete(uri);
      if (message.method === 'textDocument/didSave') this.workspace.saved(uriConverters.protocol2Code(uri));
      if (recordLanguages.includes(textDocument?.languageId ?? '')) void this.workspace.start();
      if (rereadingMethods.includes(message.method)) await this.mirrorSettings();
    }
    if (Message.isRequest(message) && searchingMethods.includes(message.method)) await this.workspace.start();
    if (Message.isRequest(message) && message.method === 'arbiter/page') await this.mirrorPictures(message.params as DidOpenTextDocumentParams);
    this.thread.postMessage({ type: 'rpc', json: JSON.stringify(message) });
  }

  private async mirrorPictures({ textDocument }: DidOpenTextDocumentParams): Promise<void> {
    const lesson = await vscode.workspace.openTextDocument(uriConverters.protocol2Code(textDocument.uri));
    if (lesson.languageId !== 'markdown' || lesson.isUntitled || !lesson.getText().includes('![')) return;
    for await (const change of picturesIn(vscode.Uri.joinPath(lesson.uri, '..'), lesson.getText())) this.thread.postMessage(change);
  }

  private async mirrorSettings(): Promise<void> {
    const files = [...this.openFiles].map((uri) => uriConverters.protocol2Code(uri));
    for (const change of await settingsAbove(files)) this.thread.postMessage(change);
  }
}
