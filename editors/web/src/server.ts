import { LSPClient, serverDiagnostics } from '@codemirror/lsp-client';
import type { ApplyWorkspaceEditParams, ShowDocumentParams, ShowMessageParams } from 'vscode-languageserver-protocol';
import { language, msg } from '../../shared/language';
import type { FromWorker, ToWorker } from '../../shared/worker/messages';
import { Progress, type Report } from './views/progress';
import { inform, report, warn } from './views/widgets';

export interface Program {
  wasm: Uint8Array;
  /** The address of the worker's script. */
  worker: string;
  book: Uint8Array;
}

/** What the server wants of the open files, and what they must hear of it. */
export interface Listener {
  applyEdit(params: ApplyWorkspaceEditParams): boolean;
  showDocument(params: ShowDocumentParams): void;
  /** Earlier answers may no longer hold. */
  refresh(): void;
}

/** The open files lie here, so each is searched for the positions of the others. */
const workspace = 'file:///games';
/** Its settings give a file with no moves the notation of the example. Other files must not be taken for toguz by them. */
const toguzFolder = `${workspace}/toguz`;
const toguzSettings = JSON.stringify({ notation: 'toguz-tournament' });
const bookPath = '/openings.pgn';
/** A server that dies this often within a minute would do so again on the same text. */
const mostDeaths = 3;
const information = 3;
const dark = matchMedia('(prefers-color-scheme: dark)');

const capabilities = {
  textDocument: { semanticTokens: { requests: { range: true } } },
  workspace: { applyEdit: true, semanticTokens: { refreshSupport: true } },
  window: { workDoneProgress: true, showDocument: { support: true } },
};

let opened = 0;

/** What the server is to know a file by. Several may have one name. */
export function newUri(name: string): string {
  return `${/\.(toguz|tgk)$/i.test(name) ? toguzFolder : workspace}/${++opened}/${encodeURIComponent(name)}`;
}

/** The language server in its worker: starts it, starts it again, and answers what CodeMirror's client does not. */
export class Server {
  readonly client: LSPClient;
  listener: Listener | undefined;
  private worker: Worker | undefined;
  /** Fails the requests that wait, which the library would leave waiting. */
  private readonly waiting = new Set<(reason: Error) => void>();
  private deaths: number[] = [];
  private readonly readers: ((bytes: Uint8Array<ArrayBuffer>) => void)[] = [];
  private readonly progress = new Progress((token) => {
    this.client.notification('window/workDoneProgress/cancel', { token });
  });

  constructor(private readonly program: Program) {
    const settings = { language: language(), pictures: true, book: bookPath, theme: dark.matches ? 'dark' : 'light' };
    this.client = new LSPClient({
      rootUri: workspace,
      initializationOptions: settings,
      // Long work has a button to stop it. This is the longest that a timer takes.
      timeout: 2 ** 31 - 1,
      extensions: [serverDiagnostics(), { clientCapabilities: capabilities }],
      notificationHandlers: {
        '$/progress': (_, step: Report) => (this.progress.show(step), true),
        'window/showMessage': (_, { type, message }: ShowMessageParams) => ((type === information ? inform : report)(message), true),
      },
    });
    dark.addEventListener('change', () => {
      settings.theme = dark.matches ? 'dark' : 'light';
      this.client.notification('workspace/didChangeConfiguration', { settings: { arbiter: settings } });
    });
    this.start();
  }

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  request<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result> {
    this.client.sync();
    signal?.addEventListener('abort', this.client.cancelRequest.bind(this.client, params));
    return this.whileRunning(() => this.client.request(method, params));
  }

  post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  /** A file in the worker's memory. */
  read(path: string): Promise<Uint8Array<ArrayBuffer>> {
    this.post({ type: 'read', path });
    return this.whileRunning(() => new Promise((resolve) => this.readers.push(resolve)));
  }

  private whileRunning<Result>(ask: () => Promise<Result>): Promise<Result> {
    if (!this.worker) return Promise.reject(new Error(msg("Arbiter's server is not running.")));
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void ask().then(resolve, reject).finally(() => this.waiting.delete(reject));
    });
  }

  private start(): void {
    const worker = (this.worker = new Worker(this.program.worker));
    const send = (json: string): void => {
      worker.postMessage({ type: 'rpc', json } satisfies ToWorker);
    };
    let receive: ((json: string) => void) | undefined;
    worker.onerror = this.bury.bind(this, worker);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === 'crash' || data.type === 'exit') this.bury(worker);
      if (data.type === 'file') this.readers.shift()?.(data.bytes);
      if (data.type !== 'rpc') return;
      const { id, method, params } = JSON.parse(data.json) as { id?: unknown; method?: string; params: unknown };
      if (id === undefined || method === undefined) receive?.(data.json);
      else send(JSON.stringify({ jsonrpc: '2.0', id, result: this.answer(method, params) }));
    };
    this.post({ type: 'load', wasm: this.program.wasm });
    this.post({ type: 'write', path: bookPath, bytes: this.program.book });
    this.post({ type: 'makeFolder', path: new URL(workspace).pathname });
    this.post({ type: 'write', path: `${new URL(toguzFolder).pathname}/arbiter.json`, bytes: new TextEncoder().encode(toguzSettings) });
    this.post({ type: 'serve' });
    this.client.connect({ send, subscribe: (handler) => (receive = handler), unsubscribe: () => undefined });
    this.listener?.refresh();
  }

  private answer(method: string, params: unknown): object | null {
    if (method === 'workspace/applyEdit') return { applied: this.listener?.applyEdit(params as ApplyWorkspaceEditParams) };
    if (method === 'workspace/semanticTokens/refresh') this.listener?.refresh();
    if (method !== 'window/showDocument') return null;
    this.listener?.showDocument(params as ShowDocumentParams);
    return { success: true };
  }

  private bury(worker: Worker): void {
    if (worker !== this.worker) return;
    worker.terminate();
    this.worker = undefined;
    this.client.disconnect();
    this.progress.endAll();
    this.readers.length = 0;
    for (const fail of this.waiting) fail(new Error(msg("Arbiter's server has stopped.")));
    this.waiting.clear();
    this.deaths = [...this.deaths.filter((time) => time > Date.now() - 60_000), Date.now()];
    if (this.deaths.length < mostDeaths) {
      inform(msg('The checker stopped, and has been started again. Your text is as it was.'));
      this.start();
    } else {
      warn(msg('The checker keeps stopping. You can still type and save.'), [msg('Restart'), this.start.bind(this)]);
      this.listener?.refresh();
    }
  }
}
