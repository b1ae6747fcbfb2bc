import { InputError } from '#core/base/errors'
import { defaultDatabasePath } from '#engine/files/paths'
import type { StoredExperiment } from '#engine/store/experiments'
import { databaseExists } from '#engine/store/relocate'
import { openStore, type Store } from '#engine/store/store'
import { tell, type GlobalFlags } from './output'

export function databasePath({ db }: GlobalFlags): string {
  return db ?? defaultDatabasePath()
}

export async function withStore<T>(
  flags: GlobalFlags,
  work: (store: Store) => T | Promise<T>,
): Promise<T> {
  const store = openStore(databasePath(flags), ({ kind, text }) => tell(`${kind}: ${text}`))
  try {
    return await work(store)
  } finally {
    await store.space.reclaimed()
    store.close()
  }
}

/** Unlike `withStore`, it never creates a database. It refuses an `--out` that must be kept. */
export async function withExperiment<T>(
  id: number,
  flags: GlobalFlags & { out?: string },
  work: (store: Store, experiment: StoredExperiment) => T | Promise<T>,
): Promise<T> {
  if (!databaseExists(databasePath(flags))) {
    throw new InputError(`There is no experiment ${id}: ${databasePath(flags)} does not exist.`)
  }
  return withStore(flags, async (store) => {
    const experiment = store.experiments.get(id)
    if (flags.out !== undefined)
      (await import('#engine/files/protected-files')).protectStored(flags.out, store)
    return work(store, experiment)
  })
}
