import { listed } from '#core/base/text'
import type { Entry, FileEntry } from '../folders/entry'
import { foldSetName, partitionName, type PartitionName } from '../folders/file-names'
import { fileError } from '../table'

type Partition = PartitionName & { file: FileEntry }

/** The files of one published cross-validation. Some may be missing. */
export interface FoldSet {
  kind: 'folds'
  path: string
  name: string
  /** The name of the data set that was partitioned. */
  whole: string
  partitions: Partition[]
}

/** In the order of the folds. `training` is empty if only the test partitions were kept. */
export interface FoldFiles {
  tests: FileEntry[]
  training: FileEntry[]
}

export function foldSetsAmong(folder: string, entries: Entry[]): FoldSet[] {
  const taken = new Set(entries.map(({ name }) => name))
  const sets = new Map<string, FoldSet>()
  for (const file of entries) {
    const partition = partitionName(file.name)
    if (file.kind !== 'file' || !partition) continue
    const { prefix, whole } = partition
    const name = foldSetName(prefix, taken)
    const path = `${folder}/${name}`
    const set = sets.get(prefix) ?? { kind: 'folds', path, name, whole, partitions: [] }
    set.partitions.push({ ...partition, file })
    sets.set(prefix, set)
  }
  return [...sets.values()]
}

function filesOfPart(
  { path, partitions }: FoldSet,
  part: Partition['part'],
  folds: number,
): FileEntry[] {
  const [{ prefix }] = partitions
  const files = new Map<number, FileEntry>()
  for (const { file, fold } of partitions.filter((partition) => partition.part === part)) {
    if (fold < 1 || fold > folds || files.has(fold)) {
      const cause = `${file.name} is one too many for ${folds} folds that are numbered from 1.`
      throw fileError(path, `${cause} Take it out.`)
    }
    files.set(fold, file)
  }
  const numbers = Array.from({ length: folds }, (_, index) => index + 1)
  const missing = numbers.filter((fold) => !files.has(fold)).map((n) => `${prefix}-${n}${part}`)
  if (missing.length === 0) return numbers.flatMap((fold) => files.get(fold) ?? [])
  const wayOut = 'Get the whole set again, or open one of its files alone.'
  throw fileError(
    path,
    `of the ${folds} folds' files, these are missing: ${listed(missing)}. ${wayOut}`,
  )
}

/** Refuses a set that is not one whole cross-validation. */
export function foldFiles(set: FoldSet): FoldFiles {
  const [{ folds: named, isFiveByTwo }] = set.partitions
  // The swapped halves may be written out too. If not, the tra files are the second folds.
  const hasBothHalves = isFiveByTwo && set.partitions.some(({ fold }) => fold > named)
  const folds = hasBothHalves ? 2 * named : named
  const needsTraining =
    (isFiveByTwo && !hasBothHalves) || set.partitions.some(({ part }) => part === 'tra')
  return {
    tests: filesOfPart(set, 'tst', folds),
    training: needsTraining ? filesOfPart(set, 'tra', folds) : [],
  }
}
