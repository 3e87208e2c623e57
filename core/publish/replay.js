// Shows the position after the move that is chosen. It knows no rules: frames.hpp describes the frames that it reads.
'use strict';

const elements = document.getElementById('film').dataset.elements.split('\n');
const articles = [...document.querySelectorAll('[data-frames]')];

/** @typedef {{ parts: number[], before: number, replies: number[], move?: HTMLElement }} Frame */
/** @type {{ article: HTMLElement, frames: Frame[], at: number } | undefined} */
let shown;

/** @param {string} text @returns {number[]} */
function numbersIn(text) {
  const digitsOf = (word) => [...word].map((letter) => (letter.charCodeAt(0) - 63) % 32);
  return text.match(/[_-~]*[?-^]/g).map((word) => digitsOf(word).reduceRight((number, digit) => 32 * number + digit));
}

/** @param {HTMLElement} article @returns {Frame[]} */
function framesOf(article) {
  const moves = article.querySelectorAll('p a');
  const frames = [];
  for (const text of article.dataset.frames.split(' ')) {
    const [before, ...numbers] = numbersIn(text);
    const parts = [];
    for (let at = 0; at < numbers.length; at += 1) {
      const index = numbers[at] >> 1;
      if (numbers[at] % 2 === 0) parts.push(index);
      else parts.push(...frames[before].parts.slice(index, index + numbers[(at += 1)]));
    }
    frames[before]?.replies.push(frames.length);
    frames.push({ parts, before, replies: [], move: moves[frames.length - 1] });
  }
  return frames;
}

/** @param {HTMLElement} article @param {(frames: Frame[]) => number} choose */
function show(article, choose) {
  shown?.frames[shown.at].move?.removeAttribute('aria-current');
  const frames = shown?.article === article ? shown.frames : framesOf(article);
  shown = { article, frames, at: choose(frames) };
  const { parts, move } = frames[shown.at];
  document.getElementById('board').innerHTML = parts.map((index) => elements[index]).join('');
  document.getElementById('shown').textContent = (move ?? article.querySelector('h2'))?.textContent ?? '';
  move?.setAttribute('aria-current', 'step');
}

/** @param {Frame[]} frames @param {number} at @param {number} by The move's neighbour among its alternatives, or that of its variation. */
function beside(frames, at, by) {
  let fork = at;
  while (fork > 0 && frames[frames[fork].before].replies.length === 1) fork = frames[fork].before;
  const { replies } = frames[frames[fork].before];
  const isInVariation = fork === at || replies[0] !== fork;
  return (fork > 0 && isInVariation ? replies[replies.indexOf(fork) + by] : undefined) ?? at;
}

/** @type {Record<string, (frames: Frame[], at: number) => number>} */
const steps = {
  first: () => 0,
  previous: (frames, at) => frames[at].before,
  next: (frames, at) => frames[at].replies[0] ?? at,
  last(frames, at) {
    while (frames[at].replies.length > 0) [at] = frames[at].replies;
    return at;
  },
  up: (frames, at) => beside(frames, at, -1),
  down: (frames, at) => beside(frames, at, 1),
};
const keys = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last', ArrowUp: 'up', ArrowDown: 'down' };

/** @param {string} name @returns {boolean} Whether it led anywhere. */
function step(name) {
  const { article, frames, at } = shown;
  const target = steps[name](frames, at);
  if (target === at) return false;
  show(article, () => target);
  frames[target].move?.scrollIntoView({ block: 'nearest' });
  return true;
}

if (articles.length > 0) {
  document.body.classList.add('replays');
  document.getElementById('viewer').hidden = false;
  for (const article of articles) article.tabIndex = 0;
  show(articles[0], () => 0);

  document.addEventListener('focusin', ({ target }) => {
    if (target.matches('[data-frames]') && target !== shown.article) show(target, () => 0);
  });
  document.addEventListener('click', ({ target }) => {
    const move = target.closest('[data-frames] p a');
    if (move) show(move.closest('article'), (frames) => frames.findIndex((frame) => frame.move === move));
    if (target.dataset.step) step(target.dataset.step);
  });
  document.addEventListener('keydown', (event) => {
    // A key that leads nowhere scrolls the page as usual.
    if (event.key in keys && !event.altKey && !event.ctrlKey && !event.metaKey && step(keys[event.key])) event.preventDefault();
  });
}
