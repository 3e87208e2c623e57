// The extension's page in VS Code and in a marketplace. It loads pictures over HTTPS only: VS Code drops the source of
// a packed or inlined one. So the page takes the screenshots from where the repository is hosted.
import { spawnSync } from 'node:child_process';

const picturesInReadme = '../../docs/images';

/**
 * @param {string} remote A git URL, in the https, ssh or scp form.
 * @returns {URL | undefined} The repository's web page, without the user name or token that a remote may hold.
 */
function webPageOf(remote) {
  const address = remote.includes('://') ? remote : remote.replace(/^([^/:]{2,}):\/?/, 'ssh://$1/');
  if (!/^(https|ssh|git):\/\/[^/]/.test(address) || !URL.canParse(address)) return undefined;
  const { protocol, host, hostname, pathname } = new URL(address);
  return new URL(`https://${protocol === 'https:' ? host : hostname}${pathname.replace(/(\.git)?\/*$/, '')}`);
}

/**
 * @param {string} checkout The top folder of the repository.
 * @returns {string | undefined} Where the host of `origin` serves docs/images, as they were last committed.
 */
export function hostedPictures(checkout) {
  const git = (...args) => spawnSync('git', args, { cwd: checkout, encoding: 'utf8' }).stdout?.trim() ?? '';
  const page = webPageOf(git('config', 'remote.origin.url'));
  // A commit and not a branch, so that an old package keeps the pictures that match it.
  const commit = git('log', '-1', '--format=%H', '--', 'docs/images');
  if (!page || !commit) return undefined;
  return `${page.href}/${page.hostname.includes('gitlab') ? '-/raw' : 'raw'}/${commit}/docs/images`;
}

/**
 * @param {string} readme
 * @param {string | undefined} picturesUrl Without it the pictures are left out, since they would show as broken.
 * @returns {string}
 */
export function detailsPage(readme, picturesUrl) {
  if (!picturesUrl) return readme.replace(/^!\[.*\r?\n\r?\n/gm, '');
  if (!picturesUrl.startsWith('https://')) throw new Error(`The pictures need an address that starts with https://, not ${picturesUrl}`);
  return readme.replaceAll(picturesInReadme, () => picturesUrl.replace(/\/+$/, ''));
}
