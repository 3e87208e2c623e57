// Narrows a long list of games, and the games under it, to those whose headers have every word that is typed.
'use strict';

/** @param {string} text @returns {string} Without letter case and accents. */
const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

for (const input of document.querySelectorAll('.games input')) {
  const list = input.parentElement;
  const entries = [...list.querySelectorAll('li')].map((item) => {
    const article = document.getElementById(item.querySelector('a').hash.slice(1));
    return { item, article, text: folded(`${item.textContent} ${article.querySelector('header').textContent}`) };
  });
  input.hidden = false;
  input.addEventListener('input', () => {
    const words = folded(input.value).split(/[\s,]+/).filter(Boolean);
    for (const { item, article, text } of entries) item.hidden = article.hidden = !words.every((word) => text.includes(word));
    for (const group of document.querySelectorAll('.games .list > div, .round')) group.hidden = !group.querySelector(':is(li, article):not([hidden])');
    list.querySelector('output').value = words.length > 0 ? `${entries.filter(({ item }) => !item.hidden).length} / ${entries.length}` : '';
  });
}
