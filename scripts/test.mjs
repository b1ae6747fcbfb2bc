import { runAttached } from './lib/processes.mjs'
import { packageCommand, root, runScript } from './lib/project.mjs'
import { hasDisplay, onModernNode } from './lib/runtime.mjs'
import { requireSandbox } from './lib/sandbox.mjs'
import { setUp } from './lib/setup.mjs'
import { ensurePlatformTools, ensureTex, onVirtualDisplay } from './lib/system-packages.mjs'

/**
 * @param {string[]} args for Playwright
 * @returns {Promise<number>}
 */
function testWindow(args) {
  requireSandbox()
  const playwright = [packageCommand('@playwright/test', 'playwright'), 'test', ...args]
  if (hasDisplay()) return runAttached({ file: process.execPath, args: playwright }, root)
  return runAttached(onVirtualDisplay(playwright), root)
}

await runScript(async () => {
  setUp()
  const [suite, ...rest] = process.argv.slice(2)
  if (suite === '--package') return testWindow(['--config', 'test/package', ...rest])
  if (suite === '--platforms') {
    ensurePlatformTools()
    return testWindow(['--config', 'test/platforms', ...rest])
  }
  if (process.env.BALLAST_REQUIRE_TEX) ensureTex()
  // The command-line tests start from the user's own Node, as the user would.
  const env = { BALLAST_HOST_NODE: process.execPath }
  const status = await runAttached(onModernNode([packageCommand('vitest'), 'run'], env), root)
  return status === 0 ? testWindow([]) : status
})
