import type { Parameter, Settings } from '#core/base/declaration'
import type { Phrase } from '#core/base/prose'
import type { Random } from '#core/base/random'
import type { Splits } from '#core/data/splitters/splitter'
import type { GivenFolds } from '#core/data/structure'
import type { StudyRows } from '#core/data/study-rows'
import type { DatasetSummary } from '#core/data/summary-types'

/** What a data set brings to its validation. */
export interface FoldSources {
  /** Null unless the folds came with the data. */
  given: GivenFolds | null
  testFile: string | null
  foldColumn: string | null
  time: string | null
}

/** All that presets, the form, the jobs, captions and a paper know about a kind of validation. */
export interface ValidationKind<Id extends string = string, Own extends Settings = Settings> {
  /** A preset's `validation.kind`. */
  id: Id
  label: string
  parameters: { [Name in keyof Own]: Parameter<Own[Name]> }
  /** For the form, where repeats do not draw new folds. */
  repeatsHelp?: string
  /** In each repeat. */
  folds(settings: Own, summary: DatasetSummary): number
  /** About how many rows one fold tests. Sets of copies that are too large for it are split. */
  rowsInAFold(settings: Own, rows: number): number
  /** The share of the rows that one repeat tests. Left out, it is all of them. */
  testedShare?(settings: Own): number
  /**
   * The folds of one repeat. Draw them with `splitterFor`, which keeps groups and times apart.
   * Changing its output changes stored experiments' folds: see `JOB_REVISION`.
   */
  draw(data: StudyRows, settings: Own, random: Random, repeat: number): Splits
  /** For a caption, to follow "under". */
  caption(settings: Own, sources: FoldSources): string
  /** For a paper, to follow "estimated with". */
  inPaper(settings: Own, sources: FoldSources): Phrase
  /** For a paper: a clause on how the time column was heeded. Its name is already in quotes. */
  timeRule(settings: Own, column: string): string
}
