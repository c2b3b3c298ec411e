import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/theme/base.css';
import '../ui/controls/controls.css';
import '../ui/stage/stage.css';
import './app.css';
import '../ui/theme/palette.ts';
import { isEmbedded } from '../workspace/links.ts';
import { startSession } from '../workspace/session.ts';
import { App } from './App.tsx';
import { DAY_MODELS } from './dayViews.ts';
import { Embed } from './Embed.tsx';
import { brickScript, debugScript, exportScript } from './laterScripts.ts';
import { keepOffline } from './offline.ts';

/** By then the first picture is up and the page is idle. */
const FETCH_AHEAD_MILLISECONDS = 1500;

void startSession({ days: DAY_MODELS });

createRoot(document.getElementById('root')!).render(
  <StrictMode>{isEmbedded ? <Embed /> : <App />}</StrictMode>,
);

if (!isEmbedded) {
  setTimeout(() => {
    keepOffline();
    for (const script of [brickScript, exportScript, debugScript]) script.prefetch();
  }, FETCH_AHEAD_MILLISECONDS);
}
