// The board page. Whatever comes from the file is set through `textContent`, and so stays text.
import type { Action, EvaluationView, FromPage, ToPage, Wish } from '../panel/messages';
import type { Board, Step } from '../protocol';
import { byId, textElement } from './dom';
import { listenToFilter, showExploration } from './explorer';
import { showGraph } from './graph';
import { messageOfKey } from './keys';
import { MoveInput } from './moveInput';

const stepButtons = () => document.querySelectorAll<HTMLButtonElement>('[data-step]');

function showNotice(text: string): void {
  byId('notice').textContent = text;
  byId('notice').hidden = text === '';
  byId('game').hidden = text !== '';
}

function showBoard(board: Board, readOnly: boolean, send: (wish: Wish) => void): void {
  showNotice('');
  byId('readOnly').hidden = !readOnly;
  byId('title').textContent = board.title;
  byId('opening').textContent = board.opening;
  showGraph(board, send);
  byId('caption').replaceChildren(...board.caption.map((line) => textElement('p', line)));
  byId('replaces').hidden = !board.replaces || board.moves.length === 0;
  byId('comment').textContent = board.comment;
  byId('position').textContent = board.position;
  // Not `disabled`: a disabled button that has the focus swallows the arrow keys.
  for (const button of stepButtons()) button.ariaDisabled = String(!board.steps[button.dataset.step as Step]);
  // A move in a variation always has one of these steps.
  byId('promote').ariaDisabled = String(!board.steps.previousVariation && !board.steps.nextVariation);
  byId('find').ariaDisabled = String(!board.range);
}

function showEvaluation(evaluation: EvaluationView): void {
  const known = typeof evaluation === 'object' ? evaluation : undefined;
  byId('evaluation').hidden = evaluation === 'none';
  byId('evaluation').ariaBusy = String(!known);
  byId('summary').textContent = known?.summary ?? byId('summary').dataset.waiting ?? '';
  // A no-break space keeps each number with its move.
  byId('line').textContent = known?.line.replaceAll('. ', '.\u00a0') ?? '';
  byId('insert').hidden = !known?.insertable;
}

/** Brings the panel's markup to life, with the keys that are pressed within `root`. Returns what takes the controller's messages. */
export function startPage(root: HTMLElement, post: (message: FromPage) => void): (message: ToPage) => void {
  let shownFile: string | undefined;
  const moveInput = new MoveInput(byId('picture'), byId('choices'), ({ id }, { position }) => {
    send({ type: 'play', move: id, position });
  });

  function send(wish: Wish): void {
    post({ ...wish, file: shownFile });
  }

  root.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') moveInput.cancel();
    const message = byId('narrow').contains(event.target as Node) ? undefined : messageOfKey(event);
    if (!message) return;
    // The editor listens further up, and would act on the key a second time.
    event.stopPropagation();
    event.preventDefault();
    send(message);
  });
  for (const button of stepButtons()) button.addEventListener('click', send.bind(undefined, { type: 'step', step: button.dataset.step as Step }));
  for (const button of root.querySelectorAll<HTMLElement>('[data-action]')) button.addEventListener('click', send.bind(undefined, { type: button.dataset.action as Action }));
  listenToFilter(send);
  send({ type: 'ready' });

  return (data) => {
    if (data.type === 'board' || data.type === 'notice') {
      if (data.file !== shownFile) moveInput.forget();
      shownFile = data.file;
    }
    if (data.type === 'board') {
      showBoard(data.board, data.readOnly, send);
      moveInput.show(data.board);
    } else if (data.type === 'refused') moveInput.forget();
    else if (data.type === 'evaluation') showEvaluation(data.evaluation);
    else if (data.type === 'exploration') showExploration(data.exploration, data.filter, send);
    else showNotice(data.text);
  };
}
