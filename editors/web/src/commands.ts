import { redo, undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import { msg, plural } from '../../shared/language';
import type { Assist } from '../../shared/protocol';
import type { Desk } from './files/desk';
import type { OpenFile } from './files/openFile';
import type { Opening } from './files/opening';
import { unpack } from './packed';
import { download, save } from './files/saving';
import type { Server } from './server';
import { choose, element, inform, type Work } from './views/widgets';

export type Command = 'open' | 'save' | 'undo' | 'redo' | 'mend' | 'review' | 'page' | 'more';

const mostRemarks = 3;
let pages = 0;

async function makePage(file: OpenFile, puzzles: boolean): Promise<void> {
  const page = await file.ask('arbiter/page', { puzzles, workDoneToken: `page-${++pages}` });
  if (!page) {
    inform(msg('The page was not made.'));
    return;
  }
  const name = file.saved.name.replace(/(\.[^.]*)?$/, '.html');
  download(name, page.html);
  const errors = plural(page.errors, '{count} error', '{count} errors');
  inform([msg('{file} is in your downloads.', { file: name }), ...(page.errors > 0 ? [`(${errors})`] : []), ...page.remarks.slice(0, mostRemarks)].join(' '));
}

async function format(file: OpenFile): Promise<void> {
  const { version } = file;
  const edits = await file.ask('textDocument/formatting', { options: {} });
  if (edits) file.write({ version, edits });
}

async function showAbout(): Promise<void> {
  const promise = element('p', {}, msg('Your games stay on this device. The page cannot use the network.'));
  await choose('Arbiter', [], element('div', {}, promise, element('pre', { tabIndex: 0 }, await unpack('notices').text())));
}

/** What the buttons and the keys do to the file on show. */
export class Commands {
  constructor(
    private readonly server: Server,
    private readonly desk: Desk,
    private readonly opening: Opening,
  ) {}

  async run(command: Command): Promise<void> {
    const file = this.desk.current;
    if (!file) return;
    const work: Record<Command, Work> = {
      open: () => this.opening.pick(),
      save: () => save(this.server, file),
      undo: () => undo(file.view),
      redo: () => redo(file.view),
      mend: () => this.execute('arbiter.server.mend', [file.file, false]),
      review: () => this.execute('arbiter.server.review', [file.file, file.cursor()]),
      page: () => makePage(file, false),
      more: () => this.offerMore(file),
    };
    await work[command]();
  }

  /** A code action that was made for that version of the text. */
  async perform(file: OpenFile, { edit, command }: Assist, version: number): Promise<void> {
    if (file.write({ version, edits: edit?.changes?.[file.file] ?? [] }) && command) await this.execute(command.command, command.arguments);
  }

  /** The server reports its progress, and sends its edit when it is done. */
  private execute(command: string, values: unknown[] | undefined): Promise<unknown> {
    return this.server.request('workspace/executeCommand', { command, arguments: values });
  }

  private async offerMore(file: OpenFile): Promise<void> {
    const { version } = file;
    const here = file.cursor();
    const assists = await file.ask('textDocument/codeAction', { range: { start: here, end: here }, context: { diagnostics: [], only: ['refactor.rewrite'] } });
    const choices: [string, Work][] = [
      [msg('Save under another name'), () => save(this.server, file, true)],
      [msg('Find and replace (Ctrl+F)'), () => openSearchPanel(file.view)],
      [msg('Redo (Ctrl+Y)'), () => redo(file.view)],
      [msg('Tidy the layout'), () => format(file)],
      [msg('Mend all games, and join their sheets'), () => this.execute('arbiter.server.mend', [file.file, true])],
      [msg('Export as a worksheet'), () => makePage(file, true)],
      ...(assists ?? []).map((assist): [string, Work] => [assist.title, () => this.perform(file, assist, version)]),
    ];
    if (file.saved.bytes) choices.push([msg('Choose the encoding'), () => this.opening.chooseEncoding(file)]);
    choices.push([msg('Show the examples'), this.desk.showExamples.bind(this.desk)], [msg('About, and licences'), showAbout]);
    await (await choose(msg('More'), choices))?.();
  }
}
