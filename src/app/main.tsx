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
import { isEmbedded } from '../workspace/links.ts';
import { startSession } from '../workspace/session.ts';
import { App } from './App.tsx';
import { DAY_MODELS } from './dayViews.ts';
import { Embed } from './Embed.tsx';
import { brickScript, debugScript, exportScript, learnScript } from './laterScripts.ts';
import { keepOffline } from './offline.ts';
import { pageModel, rememberPage } from './pageModel.ts';

/** By then the first picture is up and the page is idle. */
const FETCH_AHEAD_MILLISECONDS = 1500;

if (!isEmbedded) rememberPage();
void startSession({ days: DAY_MODELS, page: pageModel });

createRoot(document.getElementById('root')!).render(
  <StrictMode>{isEmbedded ? <Embed /> : <App />}</StrictMode>,
);

if (!isEmbedded) {
  setTimeout(() => {
    keepOffline();
    for (const script of [popoverScript, brickScript, exportScript, debugScript, learnScript])
      script.prefetch();
  }, FETCH_AHEAD_MILLISECONDS);
}
