import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { sqliteBinaries, thirdPartyNotices } from './scripts/bundle/plugins.mjs'

// CommonJS, because a sandboxed preload must be, and because Node starts it faster.
const output = { format: 'cjs', entryFileNames: '[name].cjs' } as const

// Each file costs a start some time, and a call from one file into another goes through a getter.
// So what every run needs is kept together, each group with all that it imports.
const groups = [
  { name: 'data', test: /core[\\/](base|data)[\\/]/ },
  { name: 'jobs', test: /core[\\/]experiment[\\/]job[\\/]/ },
  { name: 'read', test: /core[\\/]read[\\/]read-source/ },
]

const notices = thirdPartyNotices()

export default defineConfig({
  main: {
    plugins: [notices, sqliteBinaries()],
    // So that the PNG renderer's WebAssembly can be imported with `?inline`, as fonts are.
    assetsInclude: ['**/*.wasm'],
    resolve: {
      alias: {
        // Under Node, fontkit's Unicode tables are read from a file that a bundle does not have.
        '#binary-trie': resolve('node_modules/unicode-properties/binaryTrie.browser.js'),
        '#core/read/text/libraries': resolve('scripts/bundle/text-libraries.mjs'),
      },
    },
    build: {
      // The oldest Node that the command runs on.
      target: 'node22',
      // Less to parse each time the command or a worker starts.
      minify: true,
      rollupOptions: {
        input: {
          desktop: resolve('main/desktop/index.ts'),
          'desktop-worker': resolve('main/desktop/worker.ts'),
          cli: resolve('main/cli/index.ts'),
          'cli-watcher': resolve('main/cli/watcher.ts'),
          'cli-worker': resolve('main/cli/worker.ts'),
          'text-libraries': resolve('core/read/text/libraries.ts'),
        },
        output: { ...output, chunkFileNames: '[name]-[hash].cjs', codeSplitting: { groups } },
      },
    },
  },
  preload: {
    plugins: [notices],
    build: { rollupOptions: { input: { index: resolve('preload/index.ts') }, output } },
  },
  renderer: {
    root: resolve('renderer'),
    plugins: [vue(), notices],
    build: {
      minify: true,
      chunkSizeWarningLimit: 1000,
      rollupOptions: { input: resolve('renderer/index.html') },
    },
  },
})
