import type { Finding } from '#core/base/findings/finding'
import type { LabelMapping } from '#core/data/label-mapping'

/** `repeat` and `fold` count from 1. */
export interface TestFold {
  repeat: number
  fold: number
  /** Ascending from 0. */
  rows: Int32Array
  actual: Int32Array
  /** As a job's. */
  trainingRows: number | null
}

/** One of an experiment's data sets, as far as a method from outside must know it. */
export interface TestedDataset {
  name: string
  /** Of two, the positive one is second. */
  classes: string[]
  mapping: LabelMapping
  repeats: number
  /** Repeat by repeat, and within each, fold by fold. */
  folds: TestFold[]
}

export interface ImportedFold extends TestFold {
  predicted: Int32Array
  /** As a job's, or empty where only labels were given. */
  scores: Float64Array
}

export interface OutsideMethod {
  name: string
  /** For each data set, its folds. */
  datasets: ImportedFold[][]
}

export interface ImportReport {
  /** `given` is the name in the file. A method that is not new had been imported before. */
  methods: { given: string; name: string; isNew: boolean; replaced?: boolean }[]
  notes: Finding[]
}
