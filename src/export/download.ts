export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // The browser reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
