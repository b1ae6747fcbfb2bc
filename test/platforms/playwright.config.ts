import { defineConfig } from '@playwright/test'

export default defineConfig({
  outputDir: '../../test-results',
  globalSetup: './install.ts',
  workers: 1,
  // A test may have to fetch a whole system, or compile SQLite.
  timeout: 1_200_000,
  expect: { timeout: 90_000 },
  reporter: 'list',
})
