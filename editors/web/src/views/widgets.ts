// The few controls that the page is made of. Words go in as text nodes, so a record's text stays text.
import { msg } from '../../../shared/language';

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>, ...children: (Node | string)[]): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const outlines = {
  add: 'M8 3v10M3 8h10',
  close: 'M4.5 4.5l7 7M11.5 4.5l-7 7',
  open: 'M2 12.5v-9h4l1.5 1.5H13V7M2 12.5 4 7h10.5l-2 5.5z',
  save: 'M2.5 2.5h9l2 2v9h-11zM5.5 2.5v3h4v-3M5 13.5V9h6v4.5',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  mend: 'M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8zM9.5 4 12 6.5',
  review: 'M2.5 2.5v11h11M5 10l2.5-4 2.5 2.5L13 4',
  page: 'M3.5 2h6l3 3v9h-9zM6 8h4M6 11h4',
  more: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  games: 'M2.5 4h.5M2.5 8h.5M2.5 12h.5M6 4h7.5M6 8h7.5M6 12h7.5',
  language: 'M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0M2 8h12M8 2c-3.3 3.3-3.3 8.7 0 12 3.3-3.3 3.3-8.7 0-12',
  down: 'M8 3v10M4 9l4 4 4-4',
};
export type Icon = keyof typeof outlines;

export function icon(name: Icon): HTMLElement {
  return element('span', { className: 'icon', ariaHidden: 'true', innerHTML: `<svg viewBox="0 0 16 16"><path d="${outlines[name]}"/></svg>` });
}

export type Work = () => unknown;

/** Whatever goes wrong in it is shown. */
export async function attempt(work: Work): Promise<void> {
  try {
    await work();
  } catch (error) {
    // That is how a file picker says that it was closed.
    if (!(error instanceof DOMException && error.name === 'AbortError')) warn(reasonOf(error));
  }
}

/** The server's errors are plain objects. */
export function reasonOf(error: unknown): string {
  return String(error instanceof Object && 'message' in error ? error.message : error);
}

export function button(work: Work, properties: Partial<HTMLButtonElement>, ...children: (Node | string)[]): HTMLButtonElement {
  return element('button', { ...properties, onclick: () => void attempt(work) }, ...children);
}

export function iconButton(name: Icon, label: string, work: Work): HTMLButtonElement {
  return button(work, { className: 'quiet', title: label, ariaLabel: label }, icon(name));
}

/** Resolves to the value of the choice that is pressed, or to nothing. */
export function choose<Value>(question: string, choices: (readonly [label: string, value: Value])[], detail: Node | string = ''): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const answer = (value?: Value): void => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const cancel = answer.bind(undefined, undefined);
    const content = element(
      'div',
      {},
      element('h2', {}, question),
      detail,
      ...choices.map(([label, value]) => button(answer.bind(undefined, value), {}, label)),
      button(cancel, { className: 'quiet' }, choices.length > 0 ? msg('Cancel') : msg('Close')),
    );
    const dialog = element('dialog', { ariaLabel: question, onclose: cancel }, content);
    dialog.addEventListener('click', ({ target }) => {
      if (target === dialog) cancel();
    });
    document.body.appendChild(dialog).showModal();
  });
}

export const notices = element('div', { id: 'notices', ariaLive: 'polite' });

const readingMs = 15_000;

/** Lines after the first are folded away, so that a long report leaves room for the board and the text. */
function folded(words: string): HTMLElement {
  const [first = '', ...rest] = words.split('\n');
  return rest.length > 0 ? element('details', {}, element('summary', {}, first), rest.join('\n')) : element('p', {}, first);
}

function notify(className: string, words: string, remedy?: [label: string, work: Work]): HTMLElement {
  const dismiss = (): void => {
    notice.remove();
  };
  const notice = element('div', { className }, folded(words));
  if (remedy) {
    notice.appendChild(button(remedy[1], {}, remedy[0])).addEventListener('click', dismiss);
  }
  notice.append(iconButton('close', msg('Close'), dismiss));
  for (const older of [...notices.children]) {
    if (older.className === 'information' || older.firstChild?.textContent === notice.firstChild?.textContent) older.remove();
  }
  return notices.appendChild(notice);
}

/** It stays until the next piece of information, since it may be a list to work through. */
export function report(words: string): void {
  notify('information', words);
}

export function inform(words: string, remedy?: [label: string, work: Work]): HTMLElement {
  const notice = notify('information', words, remedy);
  setTimeout(notice.remove.bind(notice), readingMs);
  return notice;
}

/** It stays until it is closed. */
export function warn(words: string, remedy?: [label: string, work: Work]): void {
  notify('warning', words, remedy);
}
