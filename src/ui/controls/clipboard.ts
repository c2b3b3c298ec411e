import { tell, tellFailure } from '../../workspace/messages.ts';

/** Copies a text and says so. A promised text still counts as the click's doing. */
export async function copyText(
  text: string | Promise<string>,
  confirmation: string,
): Promise<void> {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: 'text/plain' }));
  try {
    await Promise.all([
      blob,
      navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]),
    ]);
    tell(confirmation);
  } catch {
    await blob.then(() => tellFailure('The browser did not allow copying.'), tellFailure);
  }
}
