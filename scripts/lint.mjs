// ESLint checks each file, dependency-cruiser the layers, and knip that nothing is unused.
import { runAttached } from './lib/processes.mjs'
import { packageCommand, root, runScript } from './lib/project.mjs'
import { onModernNode } from './lib/runtime.mjs'

const LINTERS = [
  ['dependency-cruiser', 'core', 'main', 'preload', 'renderer'],
  ['knip', '--no-progress'],
  ['eslint', '--max-warnings', '0', '.'],
]
// The Node inside Electron refuses the very large buffer that knip's parser would ask for.
const env = { KNIP_DISABLE_RAW_TRANSFER: '1' }

await runScript(async () => {
  let worst = 0
  for (const [tool, ...args] of LINTERS) {
    const status = await runAttached(onModernNode([packageCommand(tool), ...args], env), root)
    worst ||= status
  }
  return worst
})
