// A comparison as the words and tables that both the screen and the terminal show.
import {
  LEVEL,
  type FoldPair,
  type Pair,
  type RankComparison,
  type Test,
} from '#core/metrics/stats/types'
import { formatP, rankConclusion, rankNotes } from './wording'
import { formatNumber } from '../tables/table'

export interface Section {
  title: string
  columns: { heading: string; isText: boolean }[]
  rows: string[][]
}

export interface ComparisonReport {
  conclusion: string
  cautions: string[]
  notes: string[]
  sections: Section[]
}

const words = (...headings: string[]): Section['columns'] =>
  headings.map((heading) => ({ heading, isText: true }))
const numbers = (...headings: string[]): Section['columns'] =>
  headings.map((heading) => ({ heading, isText: false }))
const shown = (value: number | null): string =>
  value === null ? 'undefined' : formatNumber(value, 3)

/** How a method is named in the tables. */
export type Labeller = (method: string) => string

function pairSection<Tested extends Pair>(
  title: string,
  pairs: Tested[],
  figures: Record<string, (pair: Tested) => number | null>,
  label: Labeller,
): Section {
  return {
    title,
    columns: [
      ...words('Method', 'Against'),
      ...numbers('Wins', 'Ties', 'Losses', ...Object.keys(figures), 'p', 'Holm p'),
      ...words(`Better at ${LEVEL}`),
    ],
    rows: pairs.map((pair) => [
      ...[pair.a, pair.b].map(label),
      ...[pair.wins, pair.ties, pair.losses].map(String),
      ...Object.values(figures).map((figure) => shown(figure(pair))),
      formatP(pair.p),
      formatP(pair.pHolm),
      pair.better === null ? '–' : label(pair.better),
    ]),
  }
}

export function foldSection(pairs: FoldPair[], label: Labeller): Section {
  const figures = {
    Difference: ({ difference }: FoldPair) => difference,
    t: ({ t }: FoldPair) => t,
  }
  return pairSection('Corrected resampled t-tests', pairs, figures, label)
}

function rankSection({ ranks, control }: RankComparison, label: Labeller): Section {
  const againstControl = (name: string): string[] => {
    if (!control) return []
    const test = control.tests.find(({ method }) => method === name)
    return test ? [shown(test.z), formatP(test.p), formatP(test.pHolm)] : ['control', '', '']
  }
  return {
    title: control ? `Mean ranks, and Holm's test against ${label(control.method)}` : 'Mean ranks',
    columns: [
      ...words('Method'),
      ...numbers('Mean rank', ...(control ? ['z', 'p', 'Holm p'] : [])),
    ],
    rows: ranks
      .toSorted((a, b) => a.meanRank - b.meanRank)
      .map(({ method, meanRank }) => [label(method), shown(meanRank), ...againstControl(method)]),
  }
}

function omnibusSection({ friedman, imanDavenport, criticalDifference }: RankComparison): Section {
  const cells = ({ statistic, p }: Test): string[] => [shown(statistic), formatP(p)]
  return {
    title: 'All methods together',
    columns: [...words('Statistic'), ...numbers('Value', 'p')],
    rows: [
      ['Friedman χ²', ...cells(friedman)],
      ['Iman-Davenport F', ...cells(imanDavenport)],
      [`Nemenyi critical difference at ${LEVEL}`, shown(criticalDifference), ''],
    ],
  }
}

/** `notes` say where the numbers came from, and go ahead of the tests' own. */
export function rankReport(
  comparison: RankComparison,
  notes: string[],
  label: Labeller = (method) => method,
): ComparisonReport {
  const sections = [
    rankSection(comparison, label),
    omnibusSection(comparison),
    pairSection('Wilcoxon signed-rank tests', comparison.pairs, {}, label),
  ]
  return {
    conclusion: rankConclusion(comparison),
    cautions: comparison.cautions ?? [],
    notes: [...notes, ...rankNotes(comparison)],
    sections: comparison.ranks.length === 0 ? [] : sections,
  }
}
