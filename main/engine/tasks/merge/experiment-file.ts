import { rmSync, statSync } from 'node:fs'
import { clauseOf, InputError } from '#core/base/errors'
import { referenceTo } from '#core/experiment/preset/source-files'
import { portableDatasets } from '#core/report/paper/reproduction'
import { checkTarget, renamePatiently } from '#engine/files/files'
import type { NewExperiment } from '#engine/store/experiments'
import { causeOf } from '#engine/store/errors'
import { createFileStore, type Store } from '#engine/store/store'
import { copyExperiment } from './copy'

function withoutFolders(record: NewExperiment): NewExperiment {
  const datasets = portableDatasets(record.datasets)
  return { ...record, datasets, preset: { ...record.preset, datasets: datasets.map(referenceTo) } }
}

/** A database with one experiment and its data. It replaces `path` only once it is whole. */
export async function writeExperimentFile(store: Store, id: number, path: string): Promise<void> {
  const record = withoutFolders(store.experiments.record(id))
  checkTarget(path, [store.path])
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new InputError(`Cannot write ${path}: an experiment needs an ordinary file.`)
  }
  // SQLite would apply that log to the new file.
  if (statSync(`${path}-wal`, { throwIfNoEntry: false })) {
    throw new InputError(`${path} is a database that is in use. Choose another file.`)
  }
  const draft = `${path}.${process.pid}.part`
  try {
    // One that a killed export left would be added to.
    rmSync(draft, { force: true })
    const file = createFileStore(draft)
    await copyExperiment({ store, id }, file, record).finally(file.close)
    renamePatiently(draft, path)
  } catch (error) {
    if (error instanceof InputError) throw error
    const cause = causeOf(error) ?? clauseOf(error)
    throw new InputError(`Cannot write ${path}: ${cause}.`)
  } finally {
    rmSync(draft, { force: true })
  }
}
