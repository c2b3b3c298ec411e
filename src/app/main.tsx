import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/theme/base.css';
import '../ui/controls/controls.css';
import '../ui/controls/surfaces.css';
import '../ui/stage/stage.css';
import './app.css';
import './answers.css';
import './phone.css';
import { popoverScript } from '../ui/controls/PopoverButton.tsx';
import { usePageView } from '../ui/page/pageView.ts';
import { cueOverture } from '../ui/stage/overture.ts';
import { isEmbedded } from '../workspace/links.ts';
import { startSession } from '../workspace/session.ts';
import { App } from './App.tsx';
import { DAY_MODELS, prefetchDays } from './dayViews.ts';
import { Embed } from './Embed.tsx';
import {
  debugScript,
  exportScript,
  learnScript,
  newScript,
  savedWorkScript,
} from './laterScripts.ts';
import { keepOffline } from './offline.ts';
import { pageModel, rememberPage } from './pageModel.ts';

/** By then the first picture is up and the page is idle. */
const FETCH_AHEAD_MILLISECONDS = 1500;
/** By then a first visit's animation is over too. */
const FETCH_REST_MILLISECONDS = 5000;

async function openWork(): Promise<void> {
  if (!isEmbedded) await rememberPage();
  const isFirstVisit = await startSession({ days: DAY_MODELS, page: pageModel });
  if (isFirstVisit && usePageView.getState().mode === 'explore') cueOverture();
}

function start(): void {
  void openWork();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>{isEmbedded ? <Embed /> : <App />}</StrictMode>,
  );
  if (isEmbedded) return;
  setTimeout(() => {
    keepOffline();
    prefetchDays('views');
    for (const script of [popoverScript, exportScript]) script.prefetch();
  }, FETCH_AHEAD_MILLISECONDS);
  setTimeout(() => {
    prefetchDays('lesson', 'recipes');
    for (const script of [learnScript, debugScript, newScript, savedWorkScript]) script.prefetch();
  }, FETCH_REST_MILLISECONDS);
}

// A sandboxed frame without an origin can start no worker. index.html then says what it lacks.
if (origin !== 'null') start();
