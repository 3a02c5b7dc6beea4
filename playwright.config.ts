import { defineConfig } from '@playwright/test';
import { findChromium, findOnPath } from './scripts/chromium.mjs';

const PORT = 4790;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1366, height: 768 },
    // Only the offline journey needs the service worker, and it would hide requests from the others.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
  },
  projects: [
    {
      name: 'chromium',
      use: { launchOptions: { executablePath: findChromium(), args: ['--enable-unsafe-swiftshader'] } },
    },
    {
      name: 'firefox',
      grep: /@main/,
      // This channel drives an ordinary Firefox, where Playwright's default needs a patched one.
      // Playwright is pinned because 1.66 sends a command that Firefox ESR 153 does not know.
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: {
          executablePath: findOnPath('firefox-esr', 'firefox'),
          // Under the driver, and only then, a worker that starts another now and then hangs.
          firefoxUserPrefs: { 'dom.maxHardwareConcurrency': 1 },
        },
      },
    },
  ],
  webServer: { command: `node dist/cli/leastwise.js serve --port ${PORT} --no-open`, port: PORT },
});
