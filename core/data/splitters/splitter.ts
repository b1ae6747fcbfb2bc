import type { Random } from '#core/base/random'
import type { LabelledRows } from '../rows'

export interface Split {
  /** Both ascending. */
  training: Int32Array
  test: Int32Array
}

/** A cross-validation, or one hold-out. */
export type SplitSize = { folds: number } | { testShare: number }

/** The split of each fold, counted from 1. It is made when it is asked for, since it is large. */
export type Splits = (fold: number) => Split

/** All that a splitter may know. It never sees the inputs. */
export type SplitRows = Omit<LabelledRows, 'features'>

/** A way of drawing folds. Changing its output changes stored experiments' folds: see `JOB_REVISION`. */
export interface Splitter {
  /** Whether it keeps apart all that these rows need. */
  suits(rows: SplitRows): boolean
  /** The most folds in which each would have test rows. */
  mostFolds(rows: SplitRows): number
  draw(rows: SplitRows, size: SplitSize, random: Random): Splits
}

/** `folds` holds the fold in which each row is tested, or 0 for a row that is only trained on. */
export function splitAt(folds: Int32Array, fold: number): Split {
  const [training, test] = [new Int32Array(folds.length), new Int32Array(folds.length)]
  let tested = 0
  for (let row = 0; row < folds.length; row++) {
    if (folds[row] === fold) test[tested++] = row
    else training[row - tested] = row
  }
  // The test rows are copied, since posting a view would copy its whole buffer.
  return { training: training.subarray(0, folds.length - tested), test: test.slice(0, tested) }
}
