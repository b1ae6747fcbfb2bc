import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import { expect, it, vi } from 'vitest'
import { jobKey } from '#core/experiment/job/job'
import { planJobs } from '#core/experiment/plan/plan'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { openStore } from '#engine/store/store'
import { scratchFolder } from '../../../../support/scratch'

// Otherwise an update would compute every stored job again, revised or not.
it('gives jobs the keys of a version 1 database, but for their learners’ revisions', () => {
  const fixture = readFileSync('test/fixtures/version-1.db.gz')
  const path = scratchFolder().write('kept.db', gunzipSync(fixture))
  const database = new Sqlite(path)
  const stored = database.prepare('SELECT key FROM jobs').pluck().all()
  database.close()

  for (const learner of LEARNERS) vi.spyOn(learner, 'revision', 'get').mockReturnValue(1)
  const store = openStore(path)
  const { preset, datasets } = store.experiments.get(1)
  const [{ snapshot }] = datasets
  const dataHash = store.snapshots.dataHash(snapshot)
  store.close()

  const keys = planJobs(preset, datasets).map((job) => jobKey(dataHash, datasets[0], job))
  expect(keys).toHaveLength(6)
  expect(stored).toEqual(expect.arrayContaining(keys))
})
