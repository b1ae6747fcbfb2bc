// The summary plot: a dot for each row's contribution, in a strip for each input.
import { rankInputs } from '#core/analysis/explain/explain'
import type { Explanation } from '#core/analysis/explain/types'
import { quantileOf, type Distribution } from '#core/analysis/model/distribution'
import { extentOf } from '#core/analysis/profile/moments'
import { grouped, joinedByAnd } from '#core/base/text'
import { isMissing, type Column } from '#core/data/columns'
import type { LegendEntry, Strip } from '../figures/figure'
import { plainTable } from '../tables/plain-table'
import { plainEntry } from '../tables/table'
import type { ExhibitDraft } from './exhibit'
import { basisNotes, decimalsFor, estimateMark, NO_CAUSE, outputName, shortLabel } from './wording'
import { stated } from './wording'

const MOST_STRIPS = 15
const NAMED_INPUTS = 3
/** Dots within one of this many steps of the axis would cover each other, so they step aside. */
const SWARM_STEPS = 120
/** A pile of this many dots or more takes its strip's whole height. */
const FULL_PILE = 12

/** Blue, purple and vermilion, and then grey. */
const [LOW, MIDDLE, HIGH, UNORDERED] = [0, 3, 1, 6]
const LEGEND: LegendEntry[] = [
  { label: 'Low value', style: LOW, mark: 'points' },
  { label: 'Middle value', style: MIDDLE, mark: 'points' },
  { label: 'High value', style: HIGH, mark: 'points' },
  { label: 'Category or missing', style: UNORDERED, mark: 'points' },
]

/** By the thirds of the training values. */
function styleFinder(column: Column, distribution: Distribution): (row: number) => number {
  const [lower, upper, most] = [1 / 3, 2 / 3, 1].map((share) => quantileOf(distribution, share))
  return (row) => {
    if (column.kind === 'nominal' || isMissing(column, row)) return UNORDERED
    const value = column.values[row]
    if (value <= lower && value < most) return LOW
    return value >= upper ? HIGH : MIDDLE
  }
}

function swarm(
  values: Float64Array,
  step: number,
  styleOf: (row: number) => number,
): Strip['dots'] {
  const piles = new Map<number, number>()
  const places = Array.from(values, (value) => {
    const pile = Math.round(value / step)
    const below = piles.get(pile) ?? 0
    piles.set(pile, below + 1)
    return Math.ceil(below / 2) * (below % 2 ? 1 : -1)
  })
  const tallest = Math.max(FULL_PILE / 2, ...places)
  return places.map((place, row) => ({
    value: values[row],
    // The root keeps small piles apart beside a tall one.
    aside: Math.sign(place) * Math.sqrt(Math.abs(place) / tallest),
    style: styleOf(row),
  }))
}

/** `about` names the model, to follow "by", and the file that the explained rows are a sample of. */
export function summary(
  explanation: Explanation,
  distributions: Distribution[],
  about: { model: string; file: string; rows: number },
): ExhibitDraft {
  const { features, contributions, rows, labels } = explanation
  const ranked = rankInputs(explanation).map((own) => ({
    ...own,
    ...extentOf(contributions[own.input]),
    name: features[own.input].name,
  }))
  const shown = ranked.slice(0, MOST_STRIPS)
  const span = Math.max(...shown.map(({ high }) => high)) - Math.min(...shown.map(({ low }) => low))
  const strips = shown.map(({ input, name }) => ({
    label: shortLabel(name),
    dots: swarm(
      contributions[input],
      span / SWARM_STEPS || 1,
      styleFinder(features[input], distributions[input]),
    ),
  }))
  const styles = new Set(strips.flatMap(({ dots = [] }) => dots.map(({ style }) => style)))

  const output = outputName(explanation, labels[0])
  const all = `the ${grouped(about.rows)} rows of ${about.file}`
  const sample =
    rows.length < about.rows ? `a seeded sample of ${grouped(rows.length)} of ${all}` : all
  const caption = `Each input's contributions to the ${output}, by ${about.model}, for ${sample}.`
  const notes = [...basisNotes(explanation, labels[0]), NO_CAUSE]
  const decimals = decimalsFor(ranked.map(({ size }) => size)) + 1
  const leaders = ranked.slice(0, NAMED_INPUTS).filter(({ size }) => size > 0)
  const cut = `These are the ${shown.length} most important of ${ranked.length} inputs.`
  return {
    answer:
      leaders.length > 0
        ? stated(
            explanation,
            `the model leans most on ${joinedByAnd(leaders.map(({ name }) => name))}`,
          )
        : 'No input moves the score of these rows.',
    table: plainTable({
      caption,
      label: 'tab:contributions',
      headings: ['Input', 'Mean absolute contribution', 'Lowest', 'Highest'],
      rows: ranked.map(({ name, size, low, high }) => [
        name,
        ...[size, low, high].map((value) => plainEntry(value, decimals)),
      ]),
      facts: { rows: rows.length, output_is: output + estimateMark(explanation) },
      notes,
    }),
    figure: {
      name: 'contributions',
      caption,
      notes: [
        'Each dot is a row. Low, middle and high values are the thirds of the training values.',
        ...(ranked.length > shown.length ? [cut] : []),
        ...notes,
      ],
      legend: LEGEND.filter(({ style }) => styles.has(style)),
      panels: [
        {
          kind: 'strips',
          axis: { title: `Contribution to the ${output}${estimateMark(explanation)}` },
          strips,
          reference: 0,
        },
      ],
    },
  }
}
