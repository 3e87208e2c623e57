// Where the extension's page takes its screenshots from.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { detailsPage, hostedPictures } from '../scripts/detailsPage.mjs';

describe('packing', () => {
  const checkout = mkdtempSync(path.join(tmpdir(), 'arbiter-origin-'));
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgSign=false'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: checkout, encoding: 'utf8', stdio: 'pipe' }).trim();
  const readme = readFileSync('README.md', 'utf8');
  let picturesCommit;

  before(() => {
    git('init');
    mkdirSync(path.join(checkout, 'docs/images'), { recursive: true });
    writeFileSync(path.join(checkout, 'docs/images/board.png'), '');
    git('add', '.');
    git('commit', '-m', 'Add a picture');
    picturesCommit = git('rev-parse', 'HEAD');
    git('commit', '--allow-empty', '-m', 'Do something else');
  });
  after(() => rmSync(checkout, { recursive: true }));

  it('finds no address in a checkout without an origin', () => assert.equal(hostedPictures(checkout), undefined));

  for (const [origin, expected] of [
    ['https://example.org/club/arbiter.git', 'https://example.org/club/arbiter/raw'],
    ['https://name:token@example.org:8443/club/arbiter/', 'https://example.org:8443/club/arbiter/raw'],
    ['git@example.org:club/arbiter.git', 'https://example.org/club/arbiter/raw'],
    ['ssh://git@gitlab.example.org:2222/club/tools/arbiter.git', 'https://gitlab.example.org/club/tools/arbiter/-/raw'],
    ['/srv/git/arbiter.git', undefined],
    ['file:///srv/git/arbiter.git', undefined],
    ['http://example.org/club/arbiter.git', undefined],
  ]) {
    it(`finds ${expected ?? 'no address'} for the origin ${origin}`, () => {
      git('config', 'remote.origin.url', origin);
      assert.equal(hostedPictures(checkout), expected && `${expected}/${picturesCommit}/docs/images`);
    });
  }

  it('leaves out only the pictures when they have no address', () => {
    const lines = (text) => text.split('\n').filter(Boolean);
    assert.deepEqual(lines(detailsPage(readme, undefined)), lines(readme).filter((line) => !line.includes('.png')));
  });

  it('refuses an address that the page would not load', () => {
    assert.throws(() => detailsPage(readme, 'http://example.org/images'), /starts with https:/);
  });
});
