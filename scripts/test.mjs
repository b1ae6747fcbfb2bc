import { runAttached } from './lib/processes.mjs'
import { packageCommand, root, runScript } from './lib/project.mjs'
import { hasDisplay, onModernNode } from './lib/runtime.mjs'
import { requireSandbox } from './lib/sandbox.mjs'
import { setUp } from './lib/setup.mjs'
import {
  ensurePlatformTools,
  ensureTex,
  ensureXvfb,
  onVirtualDisplay,
} from './lib/system-packages.mjs'

/** @param {string[]} args */
const onThisDisplay = (args) => ({ file: process.execPath, args })

/**
 * @param {string[]} args for Playwright
 * @param {typeof onThisDisplay} withoutDisplay makes the command where there is no display
 * @returns {Promise<number>}
 */
function testWindow(args, withoutDisplay = onVirtualDisplay) {
  requireSandbox()
  const playwright = [packageCommand('@playwright/test', 'playwright'), 'test', ...args]
  return runAttached((hasDisplay() ? onThisDisplay : withoutDisplay)(playwright), root)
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
  if (status !== 0) return status
  // Each worker of these tests starts a display of its own.
  if (!hasDisplay()) ensureXvfb()
  return testWindow([], onThisDisplay)
})
