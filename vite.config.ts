import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { RUNTIME_CACHE } from './src/runner/runtimeCache.ts';
import { licences } from './tools/licences.ts';
import { sandboxScripts } from './tools/pyodideSandbox.ts';

const POLICY = [
  "default-src 'self'",
  // react-aria adds a style element. Styles can fetch nothing that the other rules forbid.
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Lets the built page load its own files, and ask no other site for anything. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

/** Sites that show a preview of a shared address want the picture's address in full. */
const siteUrl: Plugin = {
  name: 'site-url',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace('%SITE_URL%', process.env.SITE_URL?.replace(/\/?$/, '/') || ''),
  },
};

const offline = VitePWA({
  registerType: 'autoUpdate',
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg}'],
    skipWaiting: true,
    clientsClaim: true,
    // Only the app's own files are answered. Other pages under its path belong to the host.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    // Python is large, so it is kept only once somebody has used it.
    runtimeCaching: [
      {
        urlPattern: /\/assets\/(pyodide|python_stdlib)[^/]*\.(wasm|mjs|json|zip)$/,
        handler: 'CacheFirst',
        options: { cacheName: RUNTIME_CACHE, expiration: { maxEntries: 10 } },
      },
    ],
  },
  manifest: {
    name: 'Beams & Bricks',
    short_name: 'Beams & Bricks',
    background_color: '#0a0c12',
    theme_color: '#12151d',
    icons: [192, 512].map((side) => ({
      src: `icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: 'image/png',
    })),
  },
});

// The service worker and the sandbox's scripts come from builds of their own.
const licenceList = licences([
  'workbox-precaching',
  'workbox-expiration',
  'sucrase',
  '@lezer/javascript',
]);

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  plugins: [react(), sandboxScripts, contentSecurityPolicy, siteUrl, licenceList.write, offline],
  // Keeps `const` as written, as the library's build does, which makes the solvers faster.
  worker: {
    format: 'es',
    plugins: () => [licenceList.collect()],
    rolldownOptions: { output: { topLevelVar: false } },
  },
  build: {
    outDir: 'dist/app',
    // index.html and docs/hosting.md name these too.
    target: ['chrome111', 'firefox121', 'safari16.4'],
    modulePreload: { polyfill: false },
    // three is one large chunk, loaded on demand.
    chunkSizeWarningLimit: 1200,
  },
});
