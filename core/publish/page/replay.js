// Shows the position after the move that is chosen. It knows no rules: frames.hpp describes the frames that it reads.
'use strict';

/** @typedef {{ parts: number[], before: number, replies: number[], move?: HTMLElement }} Frame */
/** @typedef {{ frames: Frame[], isFlipped: boolean }} Game */

/** @param {string} text @returns {number[]} */
function numbersIn(text) {
  const digitsOf = (word) => [...word].map((letter) => (letter.charCodeAt(0) - 63) % 32);
  return (text.match(/[_-~]*[?-^]/g) ?? []).map((word) => digitsOf(word).reduceRight((number, digit) => 32 * number + digit));
}

const store = document.querySelector('[data-elements]').dataset;
const elements = store.elements.split('\n');
const allElements = [...elements.keys()];
const twins = numbersIn(store.twins);
const viewer = document.querySelector('.viewer');
const isWorksheet = document.querySelector('.solutions') !== null;

// On the screen a solution stands under its puzzle. The one at the end stays, for paper.
for (const link of document.querySelectorAll('.puzzle figcaption a')) {
  const solution = document.getElementById(link.hash.slice(1));
  solution.removeAttribute('id');
  link.removeAttribute('href');
  link.closest('.puzzle').append(solution.cloneNode(true));
  for (const part of [solution, ...solution.querySelectorAll('details')]) part.open = true;
}

const articles = [...document.querySelectorAll(isWorksheet ? '.puzzle [data-frames]' : '[data-frames]')];
/** @type {Map<string | HTMLElement, Game>} */
const games = new Map();
/** @type {{ article: HTMLElement, game: Game, at: number, isChosen: boolean } | undefined} */
let shown;

/** @param {HTMLElement} article @returns {number} The frame that it goes on from. */
const startOf = (article) => Number(article.dataset.from ?? 0);

/** @param {HTMLElement} article @param {Frame[]} frames Those of the blocks before it, if it has any. */
function readFrames(article, frames) {
  const moves = article.querySelectorAll('p a');
  const own = [];
  const places = [];
  for (const text of article.dataset.frames.split(' ')) {
    const [earlier, ...numbers] = numbersIn(text);
    const parts = [];
    for (let at = 0; at < numbers.length; at += 1) {
      const index = numbers[at] >> 1;
      if (numbers[at] % 2 === 0) parts.push(index);
      else parts.push(...(own[earlier] ?? allElements).slice(index, index + numbers[(at += 1)]));
    }
    const isKnown = own.push(parts) === 1 && frames.length > 0;
    places.push(isKnown ? startOf(article) : frames.length);
    if (isKnown) continue;
    frames[places[earlier]]?.replies.push(frames.length);
    frames.push({ parts, before: places[earlier], replies: [], move: moves[own.length - 2] });
  }
}

/** @param {HTMLElement} article @returns {Game} With all the blocks of a lesson that belong to it. */
function gameOf(article) {
  const key = article.dataset.game ?? article;
  if (!games.has(key)) {
    const frames = [];
    for (const block of key === article ? [article] : articles.filter((each) => each.dataset.game === key)) readFrames(block, frames);
    games.set(key, { frames, isFlipped: false });
  }
  return games.get(key);
}

/** @param {HTMLElement} article @param {number} at @param {boolean} isChosen By the reader, and not by scrolling. */
function show(article, at, isChosen) {
  shown?.game.frames[shown.at].move?.removeAttribute('aria-current');
  const game = gameOf(article);
  const { parts, move } = game.frames[at];
  shown = { article, game, at, isChosen };
  const puzzle = article.closest('.puzzle');
  if (puzzle && !puzzle.contains(viewer)) puzzle.prepend(viewer);
  viewer.hidden = false;
  viewer.querySelector('.board').innerHTML = parts.map((index) => elements[game.isFlipped ? twins[index] : index]).join('');
  viewer.querySelector('p').textContent = (move ?? article.querySelector('h2'))?.textContent ?? '';
  move?.setAttribute('aria-current', 'step');
}

/** @param {HTMLElement} move @param {boolean} isChosen */
function showMove(move, isChosen) {
  const article = move.closest('article');
  show(article, gameOf(article).frames.findIndex((frame) => frame.move === move), isChosen);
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
  flip: (_, at) => at,
};
const keys = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last', ArrowUp: 'up', ArrowDown: 'down', KeyF: 'flip' };

/** @param {string} name @returns {boolean} Whether it led anywhere. */
function step(name) {
  const { game, at } = shown;
  const target = steps[name](game.frames, at);
  if (name === 'flip') game.isFlipped = !game.isFlipped;
  else if (target === at) return false;
  const { move } = game.frames[target];
  const article = (move ?? game.frames[1].move).closest('article');
  show(name === 'flip' ? shown.article : article, target, true);
  if (name === 'flip') return true;
  // Tab goes on from the block that the moves have reached.
  if (document.activeElement.matches('article')) article.focus({ preventScroll: true });
  (move ?? article.querySelector('p')).scrollIntoView({ block: 'nearest' });
  return true;
}

/** @param {HTMLElement[]} items In the order of the page. @param {number} line @returns {HTMLElement | undefined} The last above it. */
function lastAbove(items, line) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].getBoundingClientRect().top <= line) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

/** Shows the last main move that the reader has got to, unless a move that they chose is still in view. */
function followText() {
  const top = getComputedStyle(viewer).position === 'sticky' ? viewer.offsetHeight : 0;
  const place = (shown.game.frames[shown.at].move ?? shown.article).getBoundingClientRect();
  if (shown.isChosen && place.bottom > top && place.top < innerHeight) return;
  // The line slides to the edge at each end of the page, so that the first and the last move are reached.
  const left = document.documentElement.scrollHeight - innerHeight - scrollY;
  const half = (innerHeight - top) / 2;
  const line = top + Math.min(scrollY, Math.max(half, 2 * half - left));
  const visible = articles.filter((each) => !each.hidden);
  const article = lastAbove(visible, line) ?? visible[0] ?? shown.article;
  const move = lastAbove([...article.querySelectorAll('.main a')], line);
  if (move) showMove(move, false);
  else show(article, startOf(article), false);
}

function followReader() {
  for (const article of articles) article.tabIndex = 0;
  document.addEventListener('focusin', ({ target }) => {
    if (target.matches('[data-frames]') && target !== shown?.article) show(target, startOf(target), true);
  });
  document.addEventListener('click', ({ target }) => {
    const move = target.closest('[data-frames] p a');
    if (move && articles.includes(move.closest('article'))) showMove(move, true);
    if (target.dataset.step) step(target.dataset.step);
  });
  document.addEventListener('keydown', (event) => {
    const name = keys[event.key] ?? keys[event.code];
    if (!name || viewer.hidden || event.altKey || event.ctrlKey || event.metaKey || event.target.matches('input, .wide')) return;
    // A key that leads nowhere scrolls the page as usual.
    if (step(name)) event.preventDefault();
  });
}

/** The board belongs to the solution that was opened last, and goes when that is closed. */
function followSolutions() {
  const onToggle = ({ target }) => {
    const article = target.matches('.puzzle > details') && target.querySelector('[data-frames]');
    if (article && target.open) show(article, 0, true);
    else if (target.contains(shown?.article ?? null)) viewer.hidden = true;
  };
  document.addEventListener('toggle', onToggle, true);
}

function followScrolling() {
  document.body.classList.add('replays');
  // On a phone, the title and the standings come before the board.
  articles[0].closest('main > *').before(viewer);
  const { article = 0, at = 0, isFlipped = false, isChosen = false } = history.state ?? {};
  // The page may have been exported anew since.
  const isThere = articles[article] !== undefined && at < gameOf(articles[article]).frames.length;
  if (isThere) gameOf(articles[article]).isFlipped = isFlipped;
  show(articles[isThere ? article : 0], isThere ? at : 0, isChosen);
  let timer;
  const remember = () => {
    clearTimeout(timer);
    const state = { article: articles.indexOf(shown.article), at: shown.at, isFlipped: shown.game.isFlipped, isChosen: true };
    // Browsers refuse a page that does this many times a second.
    timer = setTimeout(() => history.replaceState(state, ''), 50);
  };
  new MutationObserver(remember).observe(viewer.querySelector('.board'), { childList: true });
  addEventListener('scroll', followText, { passive: true });
  addEventListener('hashchange', () => articles.find((each) => `#${each.id}` === location.hash)?.focus({ preventScroll: true }));
}

document.body.classList.add('scripted');
if (articles.length > 0) {
  followReader();
  if (isWorksheet) followSolutions();
  else followScrolling();
}
