import { test } from '@playwright/test'
import { requireRuntime } from '../../scripts/lib/runtime.mjs'
import { installedScript, linuxNode, newHome, NODES, run } from './machine'
import { expectSameStudy } from './study'

for (const spec of NODES) {
  test(`the study gives the same bytes on ${spec}`, async () => {
    const [home, node] = [newHome(), linuxNode(spec)]
    console.log(`${spec} is ${(await run([node, '--version'], home)).stdout.trim()}`)
    const env = { ELECTRON_OVERRIDE_DIST_PATH: requireRuntime().folder }
    await expectSameStudy(home, (...args) =>
      run([node, installedScript('ballast.mjs'), ...args], home, env),
    )
  })
}
