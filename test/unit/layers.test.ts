import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { expect, it } from 'vitest'
import { FRONT_ENDS, LAYERS } from '../../.dependency-cruiser.mjs'
import { packageCommand } from '../../scripts/lib/project.mjs'
import { scratchFolder } from '../support/scratch'

it('the architecture draws the layers that lint enforces', () => {
  const [, diagram] = readFileSync('docs/architecture.md', 'utf8').match(
    /## Layers[^`]*```([^`]*)/,
  )!
  const drawn = diagram.match(/\b(core|main|preload|renderer)\/([a-z]+\/)*(?![a-z])/g)
  expect(drawn).toEqual([...FRONT_ENDS, ...LAYERS.toReversed()])
})

it('lint refuses each wrong direction, also for types', () => {
  const imports = [
    ['core/data/a', 'core/base/a', null],
    ['core/base/b', 'core/data/b', 'no-upward-import'],
    ['core/api/a', 'main/engine/files/a', 'no-upward-import'],
    ['main/engine/tasks/a', 'main/engine/pool/a', 'no-upward-import'],
    ['core/metrics/a', 'core/read/a', 'no-readers-in-metrics'],
    ['main/cli/a', 'main/engine/index', null],
    ['main/cli/b', 'main/engine/store/a', 'engine-only-through-its-entry'],
    ['main/cli/c', 'main/desktop/a', 'no-import-of-a-front-end'],
    ['renderer/a', 'main/engine/index', 'no-engine-in-the-window'],
    ['renderer/b', 'core/new/a', 'no-file-outside-the-layers'],
    ['renderer/c', 'renderer/d', 'no-cycle'],
    ['renderer/d', 'renderer/c', null],
  ] as const
  const { folder, write } = scratchFolder()
  for (const [, to] of imports) write(`${to}.ts`, 'export type A = 1')
  for (const [from, to] of imports) {
    const path = posix.relative(posix.dirname(from), to)
    write(`${from}.ts`, `import type { A as B } from './${path}'\nexport type A = B[]`)
  }
  write('main/cli/d.ts', "import 'node:net'")
  const config = ['--config', resolve('.dependency-cruiser.mjs'), '--output-type', 'json']
  const { stdout } = spawnSync(
    process.execPath,
    [packageCommand('dependency-cruiser'), ...config, 'core', 'main', 'renderer'],
    { cwd: folder, encoding: 'utf8' },
  )
  const found = JSON.parse(stdout).summary.violations.map((one: any) => [one.from, one.rule.name])
  const expected = imports.flatMap(([from, , rule]) => (rule ? [[`${from}.ts`, rule]] : []))
  expect(found.sort()).toEqual([...expected, ['main/cli/d.ts', 'no-network']].sort())
})
