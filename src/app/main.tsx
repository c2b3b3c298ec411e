import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import '../ui/controls.css';
import '../ui/stage.css';
import './app.css';
import '../ui/palette.ts';
import { showDay } from '../state/days.ts';
import { App } from './App.tsx';

showDay(16);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
