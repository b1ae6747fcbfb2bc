// What is said of results that are seen through a lens.
import type { Lens } from '#core/experiment/results/types'

/** In a few words. Empty if the lens is off. */
export function lensTitle({ threshold, swapPositive }: Lens): string {
  const parts = [
    ...(threshold === undefined
      ? []
      : [`Exploration: threshold ${threshold}, chosen on test rows`]),
    ...(swapPositive ? ['Positive class swapped'] : []),
  ]
  return parts.join('. ')
}

export function lensSentences({ threshold, swapPositive }: Lens = {}): string[] {
  const score = swapPositive ? "the original positive class's score" : 'the score'
  const explored = `Exploration: each method's own threshold is replaced by ${threshold} on ${score}. It was chosen with the test rows in view, so the values are optimistic and not a result to report.`
  const swapped =
    'The positive class is swapped: the methods were trained and tuned with the other class as positive, and the swap changes no prediction.'
  return [...(threshold === undefined ? [] : [explored]), ...(swapPositive ? [swapped] : [])]
}

/** For the end of a file's name. */
export function lensSuffix({ threshold, swapPositive }: Lens = {}): string {
  return (threshold === undefined ? '' : '-exploration') + (swapPositive ? '-swapped' : '')
}
