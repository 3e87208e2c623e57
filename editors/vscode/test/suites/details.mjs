import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { it } from 'node:test';
import { until } from '../support/until.mjs';

/** No such host exists: the browser's requests for it are answered from docs/images. */
export const picturesUrl = 'https://pictures.test/docs/images';

export function detailsSuite(workbench) {
  it('has a picture in its walkthrough', async () => {
    await workbench.run('Welcome: Open Walkthrough...');
    await workbench.pick('Arbiter', 'Get started with Arbiter');
    await until(async () => assert.ok(await workbench.page.locator('.getting-started-media img').evaluate((image) => image.naturalWidth > 0)));
  });

  it('shows every screenshot', async (test) => {
    const { page } = workbench;
    await page.context().route(`${picturesUrl}/*`, (route) => route.fulfill({ path: `../..${new URL(route.request().url()).pathname}` }));
    test.after(() => page.context().unrouteAll());

    await workbench.run('View: Show Extensions');
    await page.locator('.extension-list-item', { hasText: 'Arbiter' }).first().click();
    await until(async () => {
      const loaded = await workbench.webview().locator('img').evaluateAll((all) => all.filter((one) => one.naturalWidth > 0).map((one) => one.src));
      assert.deepEqual(loaded.map((source) => path.basename(source)).sort(), readdirSync('../../docs/images').filter((name) => name.startsWith('vscode-')).sort());
    });
  });
}
