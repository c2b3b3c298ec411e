import { expect, isColourful, nextFrames, openApp, pixelsOf, shareOf } from './page.ts';

export const stackView = (page) => page.getByLabel('Brick stack');
export const lineField = (page) => page.getByRole('spinbutton', { name: 'Brick on line' });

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
export function extentOf({ width, height, at }, matches = isColourful) {
  const extent = { left: width, right: 0, top: height, bottom: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!matches(...at(x, y))) continue;
      extent.left = Math.min(extent.left, x);
      extent.right = Math.max(extent.right, x);
      extent.top = Math.min(extent.top, y);
      extent.bottom = Math.max(extent.bottom, y);
    }
  }
  return { ...extent, width: extent.right - extent.left, height: extent.bottom - extent.top };
}
