// Notices that a data file is no longer as it was read, from sizes and dates alone.
import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { hashValue } from '#core/base/hash'
import { addressesOf } from '#core/experiment/preset/source-files'
import { isExample } from '#core/read/examples/addresses'
import type { SourceChange } from '#core/report/wording/storage'
import { filesOf } from '#engine/files/sources'
import type { StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'

/** A hash of its files' sizes and dates. Undefined for an example, and for what is out of reach. */
export function stampOnDisk(path: string): string | undefined {
  if (isExample(path)) return undefined
  try {
    const files = filesOf(path).flatMap((file) => {
      const stats = statSync(file, { throwIfNoEntry: false })
      return stats ? [{ name: basename(file), size: stats.size, time: stats.mtimeMs }] : []
    })
    return files.length > 0 ? hashValue(files) : undefined
  } catch {
    return undefined
  }
}

function kindOfChange(
  store: Store,
  path: string,
  snapshot: string,
): SourceChange['kind'] | undefined {
  const then = store.stamps.get({ path, snapshot })
  if (then === undefined) return undefined
  const now = stampOnDisk(path)
  if (now === undefined) return 'missing'
  return now === then ? undefined : 'modified'
}

/** Of those data sets whose files have changed, each with the first such file. */
export function sourceChanges(store: Store, datasets: StoredDataset[]): SourceChange[] {
  return datasets.flatMap(({ name, path: own, options, snapshot }) =>
    addressesOf({ ...options, path: own })
      .flatMap((path) => {
        const kind = kindOfChange(store, path, snapshot)
        return kind ? [{ name, path, kind }] : []
      })
      .slice(0, 1),
  )
}
