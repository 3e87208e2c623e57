// Starts the server, lays out the page, and brings back the files that were open.
import { inEachLanguage, language, msg, takeLanguagesFrom } from '../../shared/language';
import { byId } from '../../shared/page/dom';
import { messageOfKey } from '../../shared/page/keys';
import { addBoard } from './views/board';
import { Commands, type Command } from './commands';
import { Desk } from './files/desk';
import { GameList } from './views/gameList';
import { Opening } from './files/opening';
import { unpack } from './packed';
import { Problems } from './views/problems';
import { save } from './files/saving';
import { Server } from './server';
import { readSetting, writeSetting } from './files/storage';
import { tabs } from './views/tabs';
import { attempt, button, choose, element, icon, iconButton, notices, type Work } from './views/widgets';

const [chosenLanguage, wasm, script, book] = await Promise.all([
  readSetting('language').catch(() => undefined),
  unpack('wasm').arrayBuffer(),
  unpack('worker').text(),
  unpack('book').arrayBuffer(),
]);
takeLanguagesFrom(() => (chosenLanguage ? [chosenLanguage] : navigator.languages));
document.documentElement.lang = language();

const worker = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
const server = new Server({ wasm: new Uint8Array(wasm), worker, book: new Uint8Array(book) });
const desk = new Desk(server);
const opening = new Opening(server, desk);
const commands = new Commands(server, desk, opening);
const problems = new Problems(desk, commands.perform.bind(commands));
const gameList = new GameList(desk, showGames.bind(undefined, false));
const gamesButton = button(toggleGames, { id: 'showGames', className: 'quiet', ariaPressed: 'false' }, icon('games'), msg('Games'));

/** On a narrow screen the list takes the place of the text. */
function showGames(isShown: boolean): void {
  gamesButton.ariaPressed = String(isShown);
}

function toggleGames(): void {
  showGames(gamesButton.ariaPressed !== 'true');
}

function tool(command: Command, label: string, title: string): HTMLElement {
  return button(commands.run.bind(commands, command), { className: `quiet ${command}`, title }, icon(command), element('span', {}, label));
}

async function chooseLanguage(): Promise<void> {
  const chosen = await choose(msg('Language: English'), inEachLanguage('Language: English').map(([name, words]) => [words, name]));
  if (!chosen) return;
  await writeSetting('language', chosen);
  location.reload();
}

function workOfKey(event: KeyboardEvent): Work | undefined {
  const hasControl = event.ctrlKey || event.metaKey;
  if (event.key === 'F8') return problems.goToNext.bind(problems);
  if (hasControl && event.code === 'Period') return problems.focusFixes.bind(problems);
  if (hasControl && event.code === 'KeyO') return commands.run.bind(commands, 'open');
  const type = messageOfKey(event)?.type;
  // A field has an undo of its own.
  const isUndo = (type === 'undo' || type === 'redo') && !(event.target instanceof HTMLInputElement);
  return type === 'save' || isUndo ? commands.run.bind(commands, type) : undefined;
}

addEventListener('keydown', (event) => {
  const work = event.defaultPrevented || document.querySelector('dialog') ? undefined : workOfKey(event);
  if (!work) return;
  event.preventDefault();
  void attempt(work);
});

const workbench = element('div', { id: 'workbench' }, gameList.box, element('div', { id: 'text' }, desk.box, problems.box));
byId('unstarted').replaceWith(
  element(
    'header',
    {},
    element('strong', {}, 'Arbiter'),
    tool('open', msg('Open'), msg('Open files, or drop them here (Ctrl+O)')),
    tool('save', msg('Save'), msg('Save the file (Ctrl+S)')),
    tool('undo', msg('Undo'), msg('Undo (Ctrl+Z)')),
    tool('redo', msg('Redo'), msg('Redo (Ctrl+Y)')),
    tool('mend', msg('Mend'), msg('Put right the games that were written down wrongly')),
    tool('review', msg('Review'), msg('Review this game')),
    tool('page', msg('Page'), msg('Make a page with boards, to print or to send')),
    tool('more', msg('More'), msg('More')),
  ),
  element(
    'div',
    { id: 'strip' },
    gamesButton,
    tabs(desk, save.bind(undefined, server)),
    iconButton('add', msg('New file'), opening.startNew.bind(opening)),
    iconButton('language', msg('Language: English'), chooseLanguage),
  ),
  workbench,
  notices,
);
addBoard(workbench, server, desk, commands);
await desk.restore();
