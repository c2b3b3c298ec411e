import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import '../ui/controls.css';
import '../ui/stage.css';
import './app.css';
import '../ui/palette.ts';
import { isEmbedded } from '../state/links.ts';
import { startSession } from '../state/session.ts';
import { App } from './App.tsx';
import { loadBrickViews } from './dayViews.ts';
import { Embed } from './Embed.tsx';
import { keepOffline } from './offline.ts';

/** By then the first picture is up and the page is idle. */
const FETCH_AHEAD_MILLISECONDS = 1500;

void startSession();

createRoot(document.getElementById('root')!).render(
  <StrictMode>{isEmbedded ? <Embed /> : <App />}</StrictMode>,
);

if (!isEmbedded) {
  setTimeout(() => {
    keepOffline();
    void Promise.allSettled([loadBrickViews()]);
  }, FETCH_AHEAD_MILLISECONDS);
}
