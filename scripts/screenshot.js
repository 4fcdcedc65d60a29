// Makes the README's picture from the built script.
import { SCRIPT_TAG, scriptSite } from './test/script-site.js';

const FILE = 'docs/screenshot.png';

const PAGE = `${SCRIPT_TAG}
  <body style="margin: 0; padding: 0 12px; display: flow-root; font-family: system-ui, sans-serif">
    <damage-monitor name="Jeff" body="4" armor="light mesh, light helmet"
      injuries="torso 3 wounds 2 bruises; head 2 bruises; left arm 2 wounds 5 bruises">
      <called-shot-calc compact weapon="spin-kick" location="torso" skill="14" defense="10"></called-shot-calc>
    </damage-monitor>
  </body>`;

const site = await scriptSite();
try {
  const view = { viewport: { width: 980, height: 900 }, deviceScaleFactor: 1.5, reducedMotion: 'reduce' };
  const { page, faults } = await site.open(PAGE, view);
  await page.locator('[name=source]').first().selectOption('ballistic');
  await page.locator('[name=amount]').fill('7');
  await page.locator('[part~=preview]').waitFor();
  if (faults.length > 0) throw new Error(faults.join('\n'));
  await page.locator('body').screenshot({ path: FILE });
  console.log(`Wrote ${FILE}`);
} finally {
  await site.close();
}
