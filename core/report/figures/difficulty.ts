import type { Profile } from '#core/analysis/profile/types'
import { counted, joinedByAnd } from '#core/base/text'
import type { NamedSummary } from '#core/experiment/plan/plan'
import { cautionParagraphs } from '../origin'
import type { Figure } from './figure'

export type Profiled = NamedSummary & { profile: Profile }

/** More names than this would hide the points. */
const MOST_NAMED = 30

const namesOf = (datasets: Profiled[]): string => joinedByAnd(datasets.map(({ name }) => name))

/** Imbalance against difficulty, with a point for each data set. */
export function difficultyFigure(datasets: Profiled[]): Figure {
  const points = datasets.flatMap(({ name, summary, profile: { minorityTypes } }) =>
    minorityTypes ? [{ label: name, x: summary.imbalanceRatio, y: 1 - minorityTypes.safe }] : [],
  )
  const untyped = datasets.filter(({ profile }) => !profile.minorityTypes)
  const estimated = datasets.filter(
    ({ profile }) => profile.minorityTypes && profile.minorityTypesEstimated,
  )
  const inDoubt = datasets.filter(({ summary }) => summary.doubts.length > 0)
  const about = (some: Profiled[], opening: string): string[] =>
    some.length > 0 ? [`${opening} ${namesOf(some)}.`] : []
  return {
    name: 'imbalance-and-difficulty',
    caption: `Imbalance against difficulty for ${counted(points.length, 'data set')}. A minority row is unsafe when fewer than four of its five nearest neighbours are of its class.`,
    notes: [
      ...about(estimated, 'The share is estimated from a sample for'),
      ...about(untyped, 'There is no point where the rows are too few or no column is usable:'),
    ],
    cautions: [
      ...about(inDoubt, 'A point may move once the open questions are answered for'),
      ...cautionParagraphs(
        datasets.map(({ name, summary }) => ({ dataset: name, cautions: summary.cautions })),
      ),
    ],
    legend: [],
    panels: [
      {
        kind: 'plot',
        x: { title: 'Imbalance ratio', scale: 'log' },
        y: { title: 'Share of unsafe minority rows', range: [0, 1] },
        ...(points.length > MOST_NAMED
          ? {
              series: points.map(({ label, x, y }) => ({
                label,
                style: 0,
                mark: 'points',
                x: [x],
                y: [y],
              })),
            }
          : { series: [], highlights: points.map((point) => ({ ...point, style: 0 })) }),
      },
    ],
  }
}
