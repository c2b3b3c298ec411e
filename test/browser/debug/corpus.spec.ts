import { join } from 'node:path';
import { CATALOGUES } from '../../../src/core/debug/catalogue.ts';
import { solve } from '../../../src/core/solve.ts';
import { filesOf, PROGRAMS } from '../../programs/manifest.ts';
import { button, changedShare, expect, pixelsOf, status, test } from '../support/page.ts';
import { editor, findTheBug, openDebug, verdict } from './support.ts';

const VERDICTS = {
  right: /right on your real input/,
  unclear: /does not follow its input/,
  'wrong answer': /wrong on/,
  crash: /crashes on/,
  hang: /does not end on/,
};

async function bring(page, program) {
  const folder = join('test/programs', program.folder);
  const files = filesOf(program);
  await editor(page).fill('');
  if (files.length > 1) await page.getByLabel('Program folder').setInputFiles(folder);
  else await page.getByLabel('Program files').setInputFiles(join(folder, program.main));
  await expect(editor(page)).toContainText(files[0].text.split('\n')[0]);
}

/** The view has come close to the corner that matters, so Fit changes the picture. */
async function expectCloseUp(page) {
  const grid = page.getByLabel('Beam grid');
  const close = await pixelsOf(grid);
  await button(page, 'Fit').click();
  await expect.poll(async () => changedShare(close, await pixelsOf(grid))).toBeGreaterThan(0.02);
}

async function expectFinding(page, { day, fault, part, mistake, isPadded }) {
  const tiny = await status(page, 'Smallest failing input').textContent();
  if (isPadded) await expectCloseUp(page);
  else expect(tiny.trim().split('\n').length).toBeLessThanOrEqual({ 16: 4, 22: 5 }[day]);
  if (fault !== 'wrong answer') {
    return expect(page.getByRole('button', { name: /\.\w+, line \d+$/ })).toBeVisible();
  }
  const right = String(solve(tiny)[`part${part}`]);
  await expect(status(page, 'Right answer')).toHaveText(right);
  await expect(status(page, 'Your answer')).toHaveText(new RegExp(`^(?!${right}$)\\d+$`));
  const known = CATALOGUES[day].mistakes.find(({ id }) => id === mistake);
  if (known) await expect(page.getByRole('article', { name: known.title })).toBeVisible();
}

// One page runs them all, so that Python starts once.
test('programs as people write them are judged unedited', async ({ page }) => {
  test.slow();
  for (const day of [16, 22]) {
    await openDebug(page, day, { sample: 'real-size' });
    for (const program of PROGRAMS.filter((each) => each.day === day)) {
      await test.step(program.folder, async () => {
        await bring(page, program);
        await findTheBug(page);
        await expect(verdict(page)).toContainText(VERDICTS[program.fault ?? program.verdict]);
        if (program.fault) await expectFinding(page, program);
      });
    }
  }
});
