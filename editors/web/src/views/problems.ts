import { forEachDiagnostic, type Diagnostic } from '@codemirror/lint';
import { msg } from '../../../shared/language';
import { typingPauseMs } from '../../../shared/panel/text';
import type { Assist } from '../../../shared/protocol';
import type { Desk } from '../files/desk';
import type { OpenFile } from '../files/openFile';
import { button, element, iconButton } from './widgets';

/** Someone who types or steps quickly should not start a search for fixes at each key. */
const settleMs = 120;

function problemsOf({ view }: OpenFile): Diagnostic[] {
  const problems: Diagnostic[] = [];
  forEachDiagnostic(view.state, (problem, from, to) => problems.push({ ...problem, from, to }));
  return problems;
}

const isSerious = ({ severity }: Diagnostic): boolean => severity === 'error' || severity === 'warning';

function nextAfter(problems: Diagnostic[], offset: number): Diagnostic | undefined {
  const serious = problems.filter(isSerious);
  return serious.find(({ from }) => from > offset) ?? serious[0];
}

/** The problem at the cursor, or else the next one, with its fixes. A finger cannot hover, so it stands below the text. */
export class Problems {
  private readonly reason = button(this.goToShown.bind(this), { className: 'reason' });
  private readonly fixes = element('div', { id: 'fixes', role: 'group', ariaLabel: msg('Fixes (Ctrl+.)') });
  readonly box = element('section', { id: 'problem', ariaLabel: msg('Problems'), hidden: true }, this.reason, iconButton('down', msg('Next problem (F8)'), this.goToNext.bind(this)), this.fixes);
  private shown: Diagnostic | undefined;
  private subject = '';
  private awaitsFixes = false;
  private timer: number | undefined;
  private search: AbortController | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly perform: (file: OpenFile, action: Assist, version: number) => Promise<void>,
  ) {
    desk.follow((news) => {
      if (news === 'all') this.subject = '';
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.show(), news === 'text' || news === 'cursor' ? settleMs : 0);
    });
  }

  goToNext(): void {
    const file = this.desk.current;
    const next = file && nextAfter(problemsOf(file), file.view.state.selection.main.head);
    if (next) file.moveCursor(file.positionOf(next.to));
  }

  /** Until the fixes have come, the reason holds the focus, so that Enter does not go into the text. */
  focusFixes(): void {
    this.awaitsFixes = this.fixes.inert;
    ((this.awaitsFixes ? null : this.fixes.querySelector('button')) ?? this.reason).focus();
  }

  private goToShown(): void {
    if (this.shown) this.desk.current?.moveCursor(this.desk.current.positionOf(this.shown.to));
  }

  private async show(): Promise<void> {
    const file = this.desk.current;
    if (!file) return;
    const { head } = file.view.state.selection.main;
    const problems = problemsOf(file);
    const here = problems.filter(({ from, to }) => from <= head && head <= to);
    const problem = (this.shown = here.find(isSerious) ?? here[0] ?? nextAfter(problems, head));
    this.box.classList.toggle('elsewhere', here.length === 0);
    const { version } = file;
    const subject = JSON.stringify([version, problem]);
    if (subject === this.subject) return;
    this.subject = subject;
    this.search?.abort();
    this.box.hidden = !problem;
    if (!problem) return;

    const range = { start: file.positionOf(problem.from), end: file.positionOf(problem.to) };
    // The old fixes keep their room until the new ones come, so that the text above does not jump at each key.
    const hadFocus = this.fixes.contains(document.activeElement);
    this.fixes.inert = true;
    if (hadFocus) this.focusFixes();
    this.box.dataset.severity = problem.severity;
    this.reason.replaceChildren(element('b', {}, msg('Line {line}', { line: range.start.line + 1 })), ' ', problem.message);
    const { signal } = (this.search = new AbortController());
    // Typing elsewhere would ask for the same fixes at each key.
    if (here.length === 0) await new Promise((resolve) => setTimeout(resolve, typingPauseMs));
    if (this.search.signal !== signal) return;
    const actions = await file.ask('textDocument/codeAction', { range, context: { diagnostics: [], only: ['quickfix'] } }, signal);
    if (signal.aborted) return;
    const fix = async (action: Assist): Promise<void> => {
      // On a phone the focus would bring up the keyboard.
      if (this.fixes.querySelector(':focus-visible')) file.view.focus();
      this.goToShown();
      await this.perform(file, action, version);
    };
    const own = (actions ?? []).filter(({ diagnostics }) => diagnostics?.some(({ message }) => message === problem.message));
    this.fixes.replaceChildren(...own.map((action) => button(fix.bind(undefined, action), {}, action.title)));
    this.fixes.inert = false;
    if (this.awaitsFixes && document.activeElement === this.reason) this.focusFixes();
    this.awaitsFixes = false;
  }
}
