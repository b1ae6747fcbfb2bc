// Notices that a data file is no longer as it was read, from sizes and dates alone.
import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { hashValue } from '#core/base/hash'
import { addressesOf } from '#core/experiment/preset/source-files'
import type { SourceChange } from '#core/report/wording/storage'
import { filesOf, isExample } from '#engine/files/sources'
import type { StoredDataset } from '#engine/store/datasets'
import type { Store } from '#engine/store/store'

/** Undefined for an example, and for what is not there or is out of reach. */
export function stateOnDisk(path: string): { stamp: string; modifiedAt: number } | undefined {
  if (isExample(path)) return undefined
  try {
    const files = filesOf(path).flatMap((file) => {
      const stats = statSync(file, { throwIfNoEntry: false })
      return stats ? [{ name: basename(file), size: stats.size, time: stats.mtimeMs }] : []
    })
    if (files.length === 0) return undefined
    const modifiedAt = Math.floor(Math.max(...files.map(({ time }) => time)) / 1000)
    return { stamp: hashValue(files), modifiedAt }
  } catch {
    return undefined
  }
}

function kindOfChange(
  store: Store,
  path: string,
  snapshot: string,
): SourceChange['kind'] | undefined {
  const then = !isExample(path) && store.stamps.get({ path, snapshot })
  if (!then) return undefined
  const now = stateOnDisk(path)
  if (!now) return 'missing'
  const isSame = then.stamp === null ? now.modifiedAt <= then.readAt : now.stamp === then.stamp
  return isSame ? undefined : 'modified'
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
