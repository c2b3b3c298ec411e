import { tell } from '../workspace/messages.ts';

/** Caches the site for use offline. A new release takes over as soon as it has been fetched. */
export function keepOffline(): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || import.meta.env.DEV) return;
  let replacesRelease = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    if (!replacesRelease) replacesRelease = true;
    else if (navigator.userActivation.hasBeenActive)
      tell('A new version is ready. Reload to use it.');
    else location.reload();
  });
  // Without storage there is no cache either, and the page works online as before.
  workers.register('sw.js').catch(() => {});
}
