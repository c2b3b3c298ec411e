import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const POLICY = [
  "default-src 'self'",
  "connect-src 'none'",
  // react-aria adds a style element. Styles can fetch nothing that the other rules forbid.
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Lets the built page load its own files and send nothing anywhere. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

const offline = VitePWA({
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg}'],
    skipWaiting: true,
    clientsClaim: true,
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

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  plugins: [react(), contentSecurityPolicy, offline],
  // Keeps `const` as written, as the library's build does, which makes the solvers faster.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  build: {
    outDir: 'dist/app',
    license: { fileName: 'licenses.md' },
    // The polyfill would fetch, which the policy forbids.
    modulePreload: { polyfill: false },
    // three is one large chunk, loaded on demand.
    chunkSizeWarningLimit: 1200,
  },
});
