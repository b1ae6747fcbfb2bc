import { sum } from '#core/base/math'
import type { Random } from '#core/base/random'

/** `sizes[label]` rows from each class's `groups[label]`, with replacement. */
export function drawByClass(groups: Int32Array[], sizes: number[], random: Random): Int32Array {
  const sample = new Int32Array(sum(sizes))
  let filled = 0
  groups.forEach((rows, label) => {
    for (let draw = 0; draw < sizes[label]; draw++) {
      sample[filled++] = rows[random.below(rows.length)]
    }
  })
  return sample
}

/** The classes' sizes, each cut until the smallest is `ratio` of it. An empty class stays empty. */
export function underSampledSizes(counts: number[], ratio: number): number[] {
  const smallest = counts.reduce((least, own) => (own > 0 ? Math.min(least, own) : least), Infinity)
  return counts.map((own) => Math.min(own, Math.floor(smallest / ratio)))
}
