import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { button, decodePng } from '../support/page.ts';

export async function chooseExport(page, item, options = []) {
  await button(page, 'Export').click();
  for (const name of options) await page.getByRole('menuitemradio', { name }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** The bytes of the file that `act` downloads. */
export async function downloaded(page, act, timeout = 50_000) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout }), act()]);
  return readFileSync(await download.path());
}

/** Opens the composer. A setting is a control's name and its value, or `true` for a radio button. */
export async function compose(page, settings = {}) {
  const composer = page.getByRole('dialog', { name: 'Picture or clip' });
  if (!(await composer.isVisible())) await chooseExport(page, 'Picture or clip…');
  for (const [name, value] of Object.entries(settings)) {
    const control = composer.getByLabel(name, { exact: true });
    if (typeof value === 'boolean') await control.setChecked(value);
    else if (name === 'Clip') await control.selectOption(value);
    else await control.fill(String(value));
  }
  return composer;
}

export async function composed(page, settings?, timeout?) {
  const composer = await compose(page, settings);
  return downloaded(page, () => button(composer, 'Save').click(), timeout);
}

const fromDataUrl = (url) => decodePng(Buffer.from(url.split(',')[1], 'base64'));

/** A video's facts, and its pictures at the given seconds. */
export async function decodeVideo(context, bytes, times) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const { packetCount } = await (await input.getPrimaryVideoTrack()).computePacketStats();
  const player = await context.newPage();
  const urls = await player.evaluate(
    async ([base64, seconds]) => {
      const video = document.createElement('video');
      video.src = URL.createObjectURL(await (await fetch(`data:;base64,${base64}`)).blob());
      await new Promise((resolve) => (video.onloadeddata = resolve));
      const size = { width: video.videoWidth, height: video.videoHeight };
      const canvas = Object.assign(document.createElement('canvas'), size);
      const pictures = [];
      for (video.currentTime of seconds) {
        await new Promise((resolve) => (video.onseeked = resolve));
        // `seeked` can come while the video still shows its old frame.
        for (let isShown = false; !isShown; await new Promise((resolve) => setTimeout(resolve))) {
          const frame = new VideoFrame(video);
          isShown = Math.abs(frame.timestamp / 1e6 - video.currentTime) < 0.04;
          canvas.getContext('2d').drawImage(frame, 0, 0);
          frame.close();
        }
        pictures.push(canvas.toDataURL());
      }
      return pictures;
    },
    [bytes.toString('base64'), times],
  );
  await player.close();
  const frames = urls.map(fromDataUrl);
  const { width, height } = frames[0];
  return { width, height, frames, frameCount: packetCount, seconds: await input.computeDuration() };
}

/** A GIF's facts and all its pictures. */
export async function decodeGif(page, bytes) {
  const { urls, ...facts } = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await decoder.tracks.ready;
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const decoded = { urls: [], seconds: 0, loops: repetitionCount === Infinity };
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const size = { width: image.displayWidth, height: image.displayHeight };
      const canvas = Object.assign(document.createElement('canvas'), size);
      canvas.getContext('2d').drawImage(image, 0, 0);
      decoded.urls.push(canvas.toDataURL());
      decoded.seconds += image.duration / 1e6;
      image.close();
    }
    return decoded;
  }, bytes.toString('base64'));
  const frames = urls.map(fromDataUrl);
  return { ...facts, width: frames[0].width, height: frames[0].height, frames };
}
