import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { registerSW } from 'virtual:pwa-register';
import { startUp } from '../state/startUp';
import { App } from './shell/App';
import './styles/theme';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/overlays.css';
import './styles/panels.css';

/** Caching the whole app for offline use can wait until the first screen has what it needs. */
const OFFLINE_DELAY_MS = 1_500;

startUp();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
// A new version takes over only once every tab is closed, so it never interrupts work.
setTimeout(registerSW, OFFLINE_DELAY_MS);
