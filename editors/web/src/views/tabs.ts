import { msg } from '../../../shared/language';
import type { Desk } from '../files/desk';
import type { OpenFile } from '../files/openFile';
import { button, choose, element, iconButton } from './widgets';

/** A tab for each open file. */
export function tabs(desk: Desk, save: (file: OpenFile) => Promise<void>): HTMLElement {
  const box = element('div', { id: 'tabs', role: 'group', ariaLabel: msg('Open files') });
  let drawn = '';

  async function close(file: OpenFile): Promise<void> {
    const question = msg('{file} has changes that are not saved.', { file: file.saved.name });
    const answer = file.isChanged && (await choose(question, [[msg('Save'), 'save'], [msg('Close without saving'), 'drop']]));
    if (answer === 'save') await save(file);
    if (answer === 'drop' || !file.isChanged) desk.close(file);
  }

  function tab(file: OpenFile): HTMLElement {
    const name = file.saved.isExample ? file.saved.name.replace(/\.\w+$/, '') : file.saved.name;
    const mark = file.isChanged ? element('span', { className: 'unsaved', role: 'img', ariaLabel: msg('not saved'), title: msg('not saved') }) : '';
    const label = button(desk.show.bind(desk, file), { className: 'quiet', title: name, ariaCurrent: String(file === desk.current) }, element('span', {}, name), mark);
    return element('div', {}, label, file.isUntouchedExample ? '' : iconButton('close', msg('Close {file}', { file: name }), close.bind(undefined, file)));
  }

  desk.follow(() => {
    const state = JSON.stringify(desk.files.map((file) => [file.file, file.saved.name, file.isChanged, file === desk.current]));
    if (state === drawn) return;
    drawn = state;
    const hadFocus = box.contains(document.activeElement);
    box.replaceChildren(...desk.files.map(tab));
    const current = box.querySelector<HTMLElement>('[aria-current=true]');
    current?.parentElement?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
    if (hadFocus) current?.focus();
    document.title = [desk.current?.saved.name, 'Arbiter'].join(' – ');
  });
  return box;
}
