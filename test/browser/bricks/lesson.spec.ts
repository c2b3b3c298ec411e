import { referenceBricks } from '../../core/bricks/reference.ts';
import { bricksExample, bricksOf } from '../support/inputs.ts';
import {
  button,
  expect,
  expectAnswers,
  inputBox,
  legend,
  openApp,
  radio,
  status,
  tab,
  test,
  timeline,
} from '../support/page.ts';

test.use({ viewport: { width: 900, height: 600 }, reducedMotion: 'reduce' });

const text = (page) => status(page, 'Lesson step');
const caption = (page) => status(page, 'In the picture');
const outcome = (page) => status(page, 'Outcome');

async function next(page, title) {
  await button(page, 'Next').click();
  await expect(text(page)).toContainText(title);
}

async function guess(page, count, verdict = 'Right') {
  await page.getByRole('textbox', { name: 'Your guess' }).fill(String(count));
  await page.keyboard.press('Enter');
  await expect(outcome(page)).toContainText(verdict);
}

test('the lesson’s numbers are the reference’s, from the snapshot to the tree', async ({
  page,
}) => {
  await openApp(page, bricksExample.text);
  await tab(page, 'Learn').click();
  const lines = page.getByRole('group', { name: 'Lines of the input' }).getByRole('button');
  await expect(lines).toHaveCount(10);
  const listed = (await lines.allTextContents()).map((line) => line.split(' '));
  const right = referenceBricks(listed.map(([, brick]) => brick).join('\n'));
  const brick = Object.fromEntries(listed.map(([letter], at) => [letter, at]));

  await next(page, 'They fall straight down');
  await guess(page, right.settledZ[brick.G] + 1, 'Too high');
  await guess(page, right.settledZ[brick.G]);

  await next(page, 'Drop the lowest first');
  await expect(lines.first()).toContainText('A');
  // A switch in mid-play starts the drop again, and does not stop it.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await button(page, 'Play').click();
  await page.getByRole('switch', { name: 'Sort by lowest z' }).uncheck();
  await expect(timeline(page)).not.toHaveValue('0');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(caption(page)).toContainText('C is moved too early, so it falls right through A');

  await next(page, 'Remember only the tops');
  await timeline(page).fill('9');
  await expect(caption(page)).toContainText(`Under J the map had 4, 0, 4.`);
  await expect(caption(page)).toContainText(`= ${right.settledZ[brick.J]},`);
  await expect(page.getByRole('row', { name: /^y0/ }).getByRole('cell')).toHaveText([
    /^4/,
    /^5/,
    /^5/,
    /^5/,
    /^5/,
  ]);

  await next(page, 'Who holds up whom');
  await expect(caption(page)).toHaveText('F rests on E and D.');

  await next(page, 'Part 1');
  await button(page, 'Brick A').click();
  await expect(outcome(page)).toContainText('No, A is all that holds');
  // By keyboard alone: from A up to C, along to D, and pick it.
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter'])
    await page.getByLabel('Support graph view').press(key);
  await expect(outcome(page)).toContainText(`That leaves ${right.part1} safe`);
  await expect(caption(page)).toContainText('D is safe: without it, F would still rest on E.');

  await next(page, 'Part 2');
  await expect(caption(page)).toBeEmpty();
  await guess(page, right.falling[brick.A].length);
  await timeline(page).fill('2');
  await expect(caption(page)).toContainText('Wave 1: C and D have no supporter left');

  await next(page, 'Two short cuts');
  const added = 2 + right.falling[brick.C].length + right.falling[brick.D].length;
  await expect(caption(page)).toContainText(
    `C, D and E: ${added} instead of ${right.falling[brick.A].length}. It misses F`,
  );
  await radio(page, 'All above').check();
  await expect(caption(page)).toContainText('It counts J, which stays up on G');

  await next(page, 'Look down instead');
  await expect(legend(page)).not.toContainText('every way');
  await guess(page, right.falling.filter((fallen) => fallen.includes(brick.H)).length);
  await expect(caption(page)).toHaveText('The dominators of H are F and A.');

  await next(page, 'Grow a tree');
  await button(page, 'Step forward').click();
  await expect(caption(page)).toHaveText('E → C → A. D → A. They meet at A.');

  await next(page, 'Read off both answers');
  await expect(page.getByText('Part 1 counts')).toContainText(`: ${right.part1}.`);
  await expect(page.getByText('Part 2 adds')).toContainText(`= ${right.part2}.`);

  await next(page, 'At full size');
  await button(page, 'Brick A').waitFor({ state: 'detached' });
  // It is not the Real size sample, whose answer a teacher may have hidden.
  await expect(text(page)).not.toContainText('76,562');
  await expect(page.getByRole('spinbutton')).toHaveValue('');
  await page.getByRole('spinbutton').fill('1011');
  await expect(caption(page)).toContainText('Without Brick 1011');
  await button(page, 'Back').click();
  await expect(text(page)).toContainText('Read off both answers');

  await tab(page, 'Explore').click();
  await expect(inputBox(page)).toHaveValue(bricksExample.text);
  await expectAnswers(page, bricksExample);
});

test('every step runs on the reader’s input, and keeps hidden answers hidden', async ({ page }) => {
  const own = bricksOf(300);
  const right = referenceBricks(own.text);
  await openApp(page, own.text);
  await tab(page, 'Learn').click();
  await page.getByRole('switch', { name: 'Try it on my input' }).check();
  await expect(text(page)).toContainText('300 falling bricks');
  for (let step = 2; step <= 11; step++) {
    await next(page, '');
    await expect(page.getByText(`${step} of 12`)).toBeVisible();
    if (step !== 2) continue;
    // The drop stops at the brick that was asked about, which is among the first.
    await button(page, 'Show me').click();
    await expect(timeline(page)).toHaveValue(/^[1-7]$/);
  }
  await expect(page.getByText('Part 1 counts')).toContainText(`: ${right.part1}.`);
  await expect(page.getByText('Part 2 adds')).toContainText(right.part2.toLocaleString('en'));
  await page.getByRole('switch', { name: 'Hide answers' }).check();
  await expect(page.getByText('Part 2 adds')).toHaveText(/branches: \.$/);
  await expect(legend(page)).toBeHidden();
});
