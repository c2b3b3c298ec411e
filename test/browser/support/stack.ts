import { expect, isColourful, nextFrames, openApp, pixelsOf, shareOf, underView } from './page.ts';

export const stackView = (page) => page.getByLabel('Brick stack');
export const lineField = (page) => page.getByRole('spinbutton', { name: 'Brick on line' });

export const minimap = (page) => page.getByRole('slider', { name: 'Height in the tower' });

export async function cameraHeight(page) {
  return Number(await minimap(page).getAttribute('aria-valuenow'));
}

export function chooseView(page, name) {
  return underView(page, (view) => view.getByRole('combobox', { name: 'View' }).selectOption(name));
}

/** Opens an input and waits until its bricks are drawn. */
export async function openStack(page, text) {
  await openApp(page, text);
  await expect
    .poll(async () => shareOf(await pixelsOf(stackView(page)), isColourful), { timeout: 30_000 })
    .toBeGreaterThan(0.002);
}

/** Waits until the stack has been refined, after which it stays as it is. */
export async function fullLook(page) {
  await nextFrames(page);
  await expect(page.locator('[data-drawn]')).toHaveAttribute('data-drawn', 'full', {
    timeout: 30_000,
  });
}

/** The box around the pixels for which `matches` holds. */
export function extentOf({ width, height, at }, matches = isColourful, fromX = 0) {
  const extent = { left: width, right: 0, top: height, bottom: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = fromX; x < width; x++) {
      if (!matches(...at(x, y))) continue;
      extent.left = Math.min(extent.left, x);
      extent.right = Math.max(extent.right, x);
      extent.top = Math.min(extent.top, y);
      extent.bottom = Math.max(extent.bottom, y);
    }
  }
  return { ...extent, width: extent.right - extent.left, height: extent.bottom - extent.top };
}

/** The box around the bricks, in the light theme. It passes over the legend at the left. */
export const bricksIn = (picture) => extentOf(picture, isColourful, 150);
