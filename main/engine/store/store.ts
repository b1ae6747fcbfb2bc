import { resolve } from 'node:path'
import { Claims } from './claims'
import { openReadOnly, type Database } from './database'
import { DatasetStore } from './datasets'
import { DerivedStore } from './derived'
import { ExperimentStore } from './experiments'
import { toUserError, withUserErrors } from './errors'
import { Footprints } from './footprints'
import { openForeign } from './foreign'
import { ImportedStore } from './imported'
import { JobStore } from './jobs'
import { MIGRATIONS } from './migrations'
import { closeDatabase, createFileDatabase, openDatabase, type Notify } from './open'
import { PreferenceStore } from './preferences'
import { PresetStore } from './presets'
import { SnapshotStore } from './snapshots'
import { Space } from './space'
import { StampStore } from './stamps'

export interface Store {
  path: string
  snapshots: SnapshotStore
  datasets: DatasetStore
  presets: PresetStore
  preferences: PreferenceStore
  experiments: ExperimentStore
  jobs: JobStore
  imported: ImportedStore
  derived: DerivedStore
  stamps: StampStore
  footprints: Footprints
  claims: Claims
  space: Space
  /** It changes when another process commits. */
  dataVersion(): number
  close(): void
}

/** `isShared` marks a database that other processes may use too, and whose errors users see. */
function storeOn(database: Database, path: string, { isShared = false } = {}): Store {
  const guard = <Part extends object>(part: Part): Part =>
    isShared ? withUserErrors(part, path) : part
  const claims = new Claims(database, isShared)
  const space: Space = new Space(database, () => snapshots.dropChunk())
  const snapshots = new SnapshotStore(database, claims, () => space.reclaim())
  return {
    path,
    derived: guard(new DerivedStore(database)),
    snapshots: guard(snapshots),
    datasets: guard(new DatasetStore(database)),
    presets: guard(new PresetStore(database)),
    preferences: guard(new PreferenceStore(database)),
    experiments: guard(new ExperimentStore(database, claims)),
    jobs: guard(new JobStore(database)),
    imported: guard(new ImportedStore(database)),
    stamps: guard(new StampStore(database)),
    footprints: guard(new Footprints(database)),
    claims: guard(claims),
    space,
    dataVersion: () => database.pragma('data_version', { simple: true }) as number,
    close() {
      claims.close()
      closeDatabase(database)
    },
  }
}

export function openStore(databasePath: string, notify?: Notify): Store {
  const database = openDatabase(resolve(databasePath), MIGRATIONS, notify)
  return storeOn(database, database.name, { isShared: true })
}

export function createFileStore(path: string): Store {
  return storeOn(createFileDatabase(path), path)
}

/** Reads a copy of someone else's database, made in `folder`. Its rows are yet to be checked. */
export function openForeignStore(path: string, folder: string): Store {
  return storeOn(openForeign(path, folder), path)
}

/** For workers, which never write. They see one state throughout, even while a run commits. */
export async function readStore<T>(
  path: string,
  read: (store: Store) => T | Promise<T>,
): Promise<T> {
  const database = openReadOnly(path)
  try {
    database.exec('BEGIN')
    return await read(storeOn(database, path))
  } catch (error) {
    throw toUserError(error, path)
  } finally {
    database.close()
  }
}
