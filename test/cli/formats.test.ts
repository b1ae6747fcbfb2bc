// A file of every format version since the first release, each written by a build of its time.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import { expect, it } from 'vitest'
import { PRESET_VERSION } from '#core/experiment/preset/parse'
import { MODEL_VERSION } from '#core/analysis/model/model-file'
import { open as openModel } from '#engine/tasks/models'
import { readPresetFile } from '#engine/files/preset-files'
import { MIGRATIONS } from '#engine/store/migrations'
import { times } from '../support/made-up-data'
import { withoutLines } from '../support/released-work'
import { workspace } from './ballast'

const upTo = (last: number) => times(last, (index) => index + 1)

function fixture(version: number, ending: string) {
  const path = `test/fixtures/version-${version}.${ending}`
  expect(existsSync(path), `${path} is missing. Add it with: npm run fixtures`).toBe(true)
  return path
}

function contents(path: string) {
  const database = new Sqlite(path)
  const version = database.pragma('user_version', { simple: true })
  const jobs = database.prepare('SELECT key, hex(scores) FROM jobs ORDER BY key').all()
  database.close()
  return { version, jobs }
}

const DATABASE_VERSIONS = MIGRATIONS.map(({ version }) => version)
const LATEST = Math.max(...DATABASE_VERSIONS)

it.each(DATABASE_VERSIONS)('opens a database of version %i whole, after a backup', (version) => {
  const { env, text } = workspace()
  const path = env.BALLAST_DB
  writeFileSync(path, gunzipSync(readFileSync(fixture(version, 'db.gz'))))
  const before = contents(path)
  expect(before.version).toBe(version)

  const exported = JSON.parse(readFileSync(fixture(version, 'db.json'), 'utf8'))
  const asThen = version < 7 ? withoutLines : String
  for (const what of ['scores', 'importance']) {
    expect(
      createHash('sha256')
        .update(asThen(text('export', '1', what)))
        .digest('hex'),
    ).toBe(exported[what])
  }
  expect(contents(path)).toEqual({ ...before, version: LATEST })
  const backup = `${path}.version-${version}.backup`
  if (version < LATEST) expect(contents(backup)).toEqual(before)
  else expect(existsSync(backup)).toBe(false)
})

it.each(upTo(PRESET_VERSION))('opens a preset of version %i whole', (version) => {
  const path = fixture(version, 'preset.json')
  const { version: written, ...preset } = JSON.parse(readFileSync(path, 'utf8'))
  expect(written).toBe(version)
  expect(readPresetFile(path)).toMatchObject(preset)
})

it.each(upTo(MODEL_VERSION))('opens a model of version %i', (version) => {
  const path = fixture(version, 'ballast-model')
  const written = JSON.parse(readFileSync(path, 'utf8'))
  expect(written.version).toBe(version)
  expect(written).toMatchObject({ ballastVersion: openModel(path).ballastVersion })
})
