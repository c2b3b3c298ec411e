/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';

/** Why the page should be reloaded, once it should. The reason stays until it is. */
export const useReloadReason = create<string | null>(() => null);

/** Caches the site for use offline. A new release takes over as soon as it has been fetched. */
export function keepOffline(): void {
  registerSW({
    immediate: true,
    onNeedReload() {
      if (navigator.userActivation.hasBeenActive)
        useReloadReason.setState('A new version is ready.');
      else location.reload();
    },
  });
  // A release replaces the scripts that an open tab has yet to load.
  addEventListener('vite:preloadError', () => {
    useReloadReason.setState((reason) => reason ?? 'A part of the page could not be loaded.');
  });
}
