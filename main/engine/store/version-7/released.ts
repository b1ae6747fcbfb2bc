// What version 6 stored, where it differs from today.
import Sqlite from 'better-sqlite3'
import type { Finding } from '#core/base/findings/finding'
import type { Reading } from '#core/data/reading'
import type { SnapshotHeader } from '#core/data/snapshot'
import type { DatasetSummary } from '#core/data/summary-types'

type OldReading = Omit<Reading, 'doubts'> & { doubts: { message: string }[] }

export type OldHeader = Omit<SnapshotHeader, 'partitionRepeats' | 'reading' | 'notes'> & {
  hasPartitions: boolean
  reading: OldReading
  notes: string[]
}

export type OldSummary = Omit<
  DatasetSummary,
  'reading' | 'roles' | 'structure' | 'notes' | 'doubts' | 'cautions'
> & {
  /** How many folds were published. */
  partitions: number
  reading: OldReading
  advice: { message: string }[]
  notes: string[]
}

export const storedSentence = (text: string): Finding => ({ code: 'stored', text })

/** A reader's doubt becomes a note: only the file could answer it, and that may be gone. */
export function withFindings({
  reading,
  notes,
}: Pick<OldHeader, 'reading' | 'notes'>): Pick<SnapshotHeader, 'reading' | 'notes'> {
  return {
    reading: { ...reading, doubts: [] },
    notes: [...notes, ...reading.doubts.map(({ message }) => message)].map(storedSentence),
  }
}

/** One row that makes no sense must not lock the user out of the rest. A failing disk must. */
export function unlessMalformed<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) throw error
    return undefined
  }
}
