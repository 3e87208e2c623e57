// Takes the docs' pictures of the page: node web/scripts/screenshot.mjs FOLDER
import { launch, Tab } from '../test/tab.mjs';

const browser = await launch();
for (const [locale, example, name] of [['en', 0, 'browser.png'], ['ru', 0, 'browser.ru.png'], ['kk', 1, 'browser.kk.png']]) {
  const { page } = await Tab.open(await browser.newContext({ viewport: { width: 1280, height: 720 }, locale }));
  await page.locator('#tabs [aria-current]').nth(example).click();
  for (const part of ['#fixes:not([inert]) button', '#list .error', '#picture svg', '.inPlay']) await page.locator(part).first().waitFor();
  await page.locator('#evaluation[aria-busy=true]').waitFor({ state: 'hidden' });
  await page.screenshot({ path: `${process.argv[2]}/${name}` });
}
await browser.close();
