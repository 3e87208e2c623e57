import { chmodSync, copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';
import { detailsPage } from './detailsPage.mjs';

/**
 * Packs the built extension for this platform, with the server inside.
 * @param {{ packagePath: string, program: string, picturesUrl?: string }} options
 * @returns {Promise<void>}
 */
export async function pack({ packagePath, program, picturesUrl }) {
  const bundled = process.platform === 'win32' ? 'server/arbiter.exe' : 'server/arbiter';
  rmSync('server', { recursive: true, force: true });
  mkdirSync('server');
  copyFileSync(program, bundled);
  chmodSync(bundled, 0o755);

  // The walkthrough, unlike the extension's page, can show packed pictures.
  rmSync('dist/images', { recursive: true, force: true });
  cpSync('../../docs/images', 'dist/images', { recursive: true, filter: (source) => /(images|vscode-\w+\.png)$/.test(source) });
  writeFileSync('dist/README.md', detailsPage(readFileSync('README.md', 'utf8'), picturesUrl));

  await createVSIX({
    readmePath: 'dist/README.md',
    packagePath,
    target: `${process.platform}-${process.arch === 'arm' ? 'armhf' : process.arch}`,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
}
