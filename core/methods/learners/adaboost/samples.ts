import { shuffle, type Random } from '#core/base/random'
import type { ClassTarget } from '#core/methods/samplers/targets'

/** A copy of `weights`, with 0 for the rows of each target class that `choose` does not return. */
export function weightsOfChosen(
  weights: Float64Array,
  targets: ClassTarget[],
  choose: (target: ClassTarget) => Iterable<number>,
): Float64Array {
  const kept = weights.slice()
  for (const target of targets) {
    const { rows } = target
    for (let index = 0; index < rows.length; index++) kept[rows[index]] = 0
    for (const row of choose(target)) kept[row] = weights[row]
  }
  return kept
}

/** `size` of the rows, without replacement. It reorders `rows`, and the result is a view of them. */
export function drawRows(rows: Int32Array, size: number, random: Random): Int32Array {
  return shuffle(rows, random, size).subarray(0, size)
}
