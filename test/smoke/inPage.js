// What the smoke test does inside the page. Each function is sent there as text, so it stands alone.

export function status(name) {
  return document.querySelector(`output[aria-label="${name}"]`)?.textContent;
}

export function boxOf(name) {
  return document.querySelector(`[aria-label="${name}"]`)?.getBoundingClientRect().toJSON();
}

/** Takes away what Safari 16.4 and locked-down browsers lack, and starts to note errors. */
export function prepare() {
  delete CanvasRenderingContext2D.prototype.reset;
  delete globalThis.ClipboardItem;
  delete Navigator.prototype.clipboard;
  globalThis.errors = [];
  addEventListener('error', ({ message }) => globalThis.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => globalThis.errors.push(String(reason)));
}

export function errors() {
  return globalThis.errors;
}

export function paste(text) {
  const event = new Event('paste', { bubbles: true, cancelable: true });
  event.clipboardData = { getData: () => text };
  document.querySelector('[aria-label="Puzzle input"]').dispatchEvent(event);
}

/** Clicks the button, menu item or tab of that name, if it is there yet. */
export function click(name) {
  const target = [...document.querySelectorAll('button, [role=menuitem], [role=tab]')].find(
    (element) =>
      [element.getAttribute('aria-label'), element.innerText.split('\n')[0].trim()].includes(name),
  );
  target?.click();
  return target !== undefined && !target.disabled;
}

export function textToCopy() {
  return document.querySelector('[aria-label="Text to copy"]')?.value;
}

/** Keeps the next download in the page. */
export function catchDownload() {
  const createUrl = URL.createObjectURL.bind(URL);
  URL.createObjectURL = (blob) => createUrl((globalThis.download = blob));
  HTMLAnchorElement.prototype.click = () => {};
}

export function download() {
  if (!globalThis.download) return undefined;
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(',')[1]);
    reader.readAsDataURL(globalThis.download);
  });
}

/** Says whether the picker was there yet. */
export function pickProgram(name, source) {
  const picker = document.querySelector('input[aria-label="Program files"]');
  if (!picker) return false;
  const transfer = new DataTransfer();
  transfer.items.add(new File([source], name));
  picker.files = transfer.files;
  return picker.dispatchEvent(new Event('change', { bubbles: true }));
}
