import { defineConfig } from '@playwright/test'
import { hasDisplay } from './scripts/lib/runtime.mjs'

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/support/announce-datasets.ts',
  // Two windows on one display take the pointer from each other. A virtual one is a worker's own.
  workers: hasDisplay() ? 1 : 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
