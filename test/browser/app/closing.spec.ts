import { bricksExample, firstSample, gridExample, gridOf } from '../support/inputs.ts';
import { button, expect, expectAnswers, inputBox, openApp, paste, test } from '../support/page.ts';

const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

/** From now on a large input's answers arrive, and its result does not. */
function withholdResults(page) {
  return page.evaluate(() => (window.isWithholding = true));
}

function letResultsBeWithheld() {
  const Spawned = Worker;
  window.Worker = class extends Spawned {
    constructor(...inputs) {
      super(...inputs);
      this.addEventListener('message', (event) => {
        if (window.isWithholding && event.data.value?.result) event.stopImmediatePropagation();
      });
    }
  };
}

test('a text outlasts a tab that closes while its picture is prepared, or the browser asks first', async ({
  page,
  context,
}) => {
  const long = gridOf(400);
  await page.addInitScript(letResultsBeWithheld);
  await openApp(page, bricksExample.text);
  await withholdResults(page);
  await paste(page, long.text);
  await expectAnswers(page, long);
  await page.goto('about:blank');

  const next = await context.newPage();
  await next.addInitScript(letResultsBeWithheld);
  await openApp(next);
  await expectAnswers(next, long);
  await expect(next.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  expect(await stored(next)).not.toContain('unread');

  // A cancelled text does not come back.
  await withholdResults(next);
  await paste(next, gridOf(401).text);
  await next.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  expect(await stored(next)).toContain('unread');
  await button(next, 'Cancel').click();
  await expect.poll(() => stored(next)).not.toContain('unread');

  const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(long.text) };
  await next.locator('input[type=file]').setInputFiles(file);
  await expectAnswers(next, long);
  const asking = next.waitForEvent('dialog');
  await next.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe('beforeunload');
  await (await asking).accept();
});

// Whether a browser caches a page is up to it, so the test sends the events that a cached page gets.
test('a page from the back/forward cache neither shows nor saves what was forgotten meanwhile', async ({
  page,
  context,
}) => {
  await page.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  const send = (type) =>
    page.evaluate(
      (name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })),
      type,
    );
  await openApp(page, gridExample.text);
  await expect.poll(() => stored(page)).toContain('Pasted text');
  await send('pagehide');

  const other = await context.newPage();
  await openApp(other);
  await other.getByText('Saved work', { exact: true }).click();
  other.once('dialog', (dialog) => void dialog.accept());
  await button(other, 'Forget everything').click();
  await expectAnswers(other, firstSample);

  await expect(inputBox(page)).toHaveValue(gridExample.text);
  await button(page, 'Best entry').click();
  await send('pagehide');
  expect(await stored(other)).not.toContain('Pasted text');
  await Promise.all([page.waitForEvent('load'), send('pageshow')]);
  await expectAnswers(page, firstSample);
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await stored(page)).not.toContain('Pasted text');
});
