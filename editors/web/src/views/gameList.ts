import { msg, plural } from '../../../shared/language';
import { typingPauseMs } from '../../../shared/panel/text';
import type { ListedGame } from '../../../shared/protocol';
import type { Desk, News } from '../files/desk';
import { element } from './widgets';

/** As in the style sheet. Only the rows on show exist, so a list of any length costs the same. */
const rowHeight = 48;

const needsALook = ({ errors, doubts }: ListedGame): boolean => errors + doubts > 0;

function verdictOf({ errors, doubts }: ListedGame): HTMLElement | string {
  if (errors > 0) return element('span', { className: 'error' }, plural(errors, '{count} error', '{count} errors'));
  return doubts > 0 ? element('span', { className: 'doubt' }, msg('needs a look')) : '';
}

/** The games of the file on show. The one that holds the cursor is selected. */
export class GameList {
  readonly box: HTMLElement;
  private readonly player = element('input', { type: 'search', placeholder: msg('Player'), ariaLabel: msg('Player') });
  private readonly onlyMarked = element('input', { type: 'checkbox' });
  private readonly count = element('p', { role: 'status' });
  private readonly markedCount = element('span', {});
  private readonly rows = element('div', {});
  private readonly list = element('div', { role: 'listbox', tabIndex: 0, ariaLabel: msg('Games') }, this.rows);
  private found: ListedGame[] = [];
  private games: ListedGame[] = [];
  private selected = -1;
  private timer: number | undefined;
  private search: AbortController | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly onChosen: () => void,
  ) {
    this.box = element('aside', { id: 'list', ariaLabel: msg('Games') }, this.player, element('div', {}, this.count, element('label', {}, this.onlyMarked, this.markedCount)), this.list);
    this.player.addEventListener('input', () => void this.ask());
    this.onlyMarked.addEventListener('change', this.filter.bind(this));
    this.list.addEventListener('scroll', this.draw.bind(this));
    this.list.addEventListener('keydown', this.takeKey.bind(this));
    new ResizeObserver(this.draw.bind(this)).observe(this.list);
    let shown = desk.current;
    desk.follow((news: News) => {
      if (shown !== desk.current) this.clear();
      shown = desk.current;
      if (news === 'cursor') this.followCursor();
      if (news !== 'all' && news !== 'text') return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.ask(), news === 'text' ? typingPauseMs : 0);
    });
  }

  private clear(): void {
    this.player.value = '';
    this.onlyMarked.checked = false;
    this.found = [];
    this.filter();
    this.count.textContent = msg('Reading the games');
  }

  private async ask(): Promise<void> {
    this.search?.abort();
    const { signal } = (this.search = new AbortController());
    const found = await this.desk.current?.ask('arbiter/games', { player: this.player.value }, signal);
    if (!found || signal.aborted) return;
    this.found = found;
    this.filter();
  }

  private filter(): void {
    const marked = this.found.filter(needsALook);
    this.games = this.onlyMarked.checked ? marked : this.found;
    this.count.textContent = plural(this.found.length, '{count} game', '{count} games');
    this.markedCount.textContent = msg('To look at: {count}', { count: marked.length });
    this.rows.style.height = `${this.games.length * rowHeight}px`;
    this.followCursor();
    this.draw();
  }

  private followCursor(): void {
    const { line, character } = this.desk.current?.cursor() ?? { line: 0, character: 0 };
    const index = this.games.findLastIndex(({ range: { start, end } }) => (start.line < line || (start.line === line && start.character <= character)) && line <= end.line + 1);
    if (index === this.selected) return;
    this.selected = index;
    if (index >= 0) this.list.scrollTop = Math.min(index * rowHeight, Math.max(this.list.scrollTop, (index + 1) * rowHeight - this.list.clientHeight));
    this.draw();
  }

  private takeKey(event: KeyboardEvent): void {
    const page = Math.floor(this.list.clientHeight / rowHeight);
    const steps: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity, Enter: 0 };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.goTo(this.games[Math.max(0, Math.min(this.selected + step, this.games.length - 1))]);
    if (step !== 0) return;
    this.onChosen();
    this.desk.current?.view.focus();
  }

  private goTo(game: ListedGame | undefined): void {
    if (game) this.desk.current?.moveCursor(game.range.start, 'start');
  }

  private draw(): void {
    const first = Math.floor(this.list.scrollTop / rowHeight);
    const shown = this.games.slice(first, first + Math.ceil(this.list.clientHeight / rowHeight) + 1);
    this.rows.style.paddingTop = `${first * rowHeight}px`;
    this.rows.replaceChildren(...shown.map((game, index) => this.row(game, first + index)));
    this.list.setAttribute('aria-activedescendant', `game-${this.selected}`);
  }

  private row(game: ListedGame, index: number): HTMLElement {
    const onclick = (): void => {
      this.onChosen();
      this.goTo(game);
    };
    return element(
      'div',
      { id: `game-${index}`, role: 'option', title: game.title, ariaSelected: String(index === this.selected), ariaPosInSet: String(index + 1), ariaSetSize: String(this.games.length), onclick },
      element('span', {}, String(game.number)),
      element('b', {}, game.title),
      element('small', {}, element('span', {}, game.score.replaceAll('1/2', '½') || '*'), verdictOf(game)),
    );
  }
}
