import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import license from 'rollup-plugin-license';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

// No other origin, and no code but our own files. plotly needs inline styles, and data: and blob: for its images.
const POLICY = [
  "default-src 'self'",
  "connect-src 'self' data:",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, since a static host sets no headers; and in builds only, since Vite's dev server injects scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Leastwise',
    short_name: 'Leastwise',
    description: 'A regression workbench that runs in your browser',
    theme_color: '#1f5fa8',
    background_color: '#f6f5f1',
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  },
  workbox: { globPatterns: ['**/*.{html,js,css,woff2,svg,png,csv}'], clientsClaim: true, inlineWorkboxRuntime: true },
});

// Vite's own list of licences leaves out the packages that only a worker uses.
const workerLicences = new Set<string>();
const collectLicences = (): Plugin =>
  license({ thirdParty: { output: (packages) => packages.forEach((found) => workerLicences.add(found.text())) } });
const listLicences: Plugin = {
  name: 'worker-licences',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'worker-licences.txt', source: [...workerLicences].join('\n\n---\n\n') });
  },
};

const commandLine: ViteUserConfig = {
  publicDir: false,
  // One self-contained bundle starts several times faster than loading each package.
  ssr: { noExternal: true, external: ['open', 'sirv'] },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: { input: 'src/cli/leastwise.ts', output: { chunkFileNames: '[name].js', comments: false } },
  },
};

const site: ViteUserConfig = {
  // Relative addresses let the site live under any path.
  base: './',
  plugins: [react(), contentSecurityPolicy, listLicences, offline],
  // plotly's WebGL code expects Node's name for the global object.
  define: { global: 'globalThis' },
  worker: {
    format: 'es',
    plugins: () => [collectLicences()],
    rolldownOptions: {
      output: {
        // stdlib repeats its licence in 400 comments, which would be two fifths of the script.
        comments: false,
        // Safari runs a worker's entry again if a lazy chunk imports it, so shared code must live outside the entry.
        codeSplitting: { groups: [{ name: 'shared', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') }] },
      },
    },
  },
  // Its published entry wraps one CommonJS file, from which nothing can be left out.
  resolve: { alias: { 'ml-matrix': fileURLToPath(new URL('node_modules/ml-matrix/src/index.js', import.meta.url)) } },
  build: {
    outDir: 'dist/site',
    license: { fileName: 'licences.md' },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1_500,
  },
  test: { include: ['src/**/*.test.ts'], setupFiles: ['fixtures/setup.ts'], testTimeout: 60_000 },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : site));
