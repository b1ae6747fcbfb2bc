// The slow checks, which install and package for real, are `npm run test:package`.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, it } from 'vitest'
import { DATA_EXTENSIONS } from '#core/read/folders/file-names'
import lock from '../../../package-lock.json'
import { noticesFor } from '../../../scripts/bundle/notices.mjs'
import { GLIBC_FLOOR } from '../../../scripts/lib/glibc.mjs'
import { builderConfig } from '../../../scripts/packaging/builder-config.mjs'
import { FILE_TYPES } from '../../../scripts/packaging/file-types.mjs'
import { windowsAssociations } from '../../../scripts/packaging/windows-associations.mjs'
import { scratchFolder } from '../../support/scratch'

it('the lock file keeps npm from compiling better-sqlite3', () => {
  const remedy =
    'npm drops "gypfile": false from this entry when it rewrites the file. Put it back.'
  expect(lock.packages['node_modules/better-sqlite3'], remedy).toMatchObject({ gypfile: false })
})

it("the build's notices cover code, fonts and data, and no test tool", () => {
  const notices = readFileSync('out/THIRD-PARTY-NOTICES.txt', 'utf8')
  for (const name of ['better-sqlite3', 'echarts', 'dejavu-fonts-ttf', 'vega-datasets']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'))
  }
  expect(notices).toContain('SIL OPEN FONT LICENSE')
  expect(notices).not.toMatch(/^(vitest|eslint|fast-check) \d/m)
})

it('a bundled package whose terms are unknown stops the build', () => {
  const { write } = scratchFolder()
  write('node_modules/@a/b/package.json', { name: '@a/b', version: '1.0.0' })
  const modules = [resolve('core/own.ts'), `${write('node_modules/@a/b/c.ttf', '')}?inline`]
  expect(() => noticesFor(modules)).toThrow('@a/b has no licence file')
  write('node_modules/@a/b/LICENCE.md', 'Do as you like.')
  expect(noticesFor(modules)).toMatch(/^@a\/b 1\.0\.0\n=+\n\nDo as you like\.$/m)
})

it('Windows is offered the data files that Ballast reads, and given only its own', () => {
  const steps = windowsAssociations()
  for (const { extension } of FILE_TYPES.filter(({ isOwn }) => !isOwn)) {
    expect(DATA_EXTENSIONS).toContain(`.${extension}`)
  }
  expect(steps).toContain('"Software\\Classes\\.csv\\OpenWithProgids" "Ballast.csv"')
  const takenOrDeleted = new Set(steps.match(/(?<=Classes\\)\.[a-z-]+(?=")/g))
  expect([...takenOrDeleted]).toEqual(['.ballast', '.ballast-model'])
})

it.each(['x64', 'arm64'])("the stated glibc is the one that SQLite's %s binary needs", (arch) => {
  const binary = readFileSync(`out/prebuilds/linux-${arch}.node`, 'latin1')
  const minors = binary.match(/(?<=GLIBC_2\.)\d+/g)!.map(Number)
  expect(`2.${Math.max(...minors)}`).toBe(GLIBC_FLOOR)
})

it("the macOS app is given the licences that lie beside Electron's", () => {
  const { folder: runtime, write } = scratchFolder()
  write('version', '45.0.0')
  const licences = ['LICENSE', 'LICENSES.chromium.html'].map((name) => write(name, ''))
  const { mac } = builderConfig({ runtime, output: 'dist', isFast: true })
  expect(mac.extraResources.map(({ from }) => from)).toEqual(licences)
})
