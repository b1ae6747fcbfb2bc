// The columns and the unrounded numbers of a comparison's tables.
import { LEVEL, type Pair, type RankComparison, type Test } from '#core/metrics/stats/types'
import { METHOD_STUB, plainEntry } from '../tables/table'
import type { Column, Entry, Row, Stub } from '../tables/table'
import type { TestedPairs } from './pair-family'
import { formatP } from './wording'

export interface TestTable {
  title: string
  remark?: string
  /** For a LaTeX label and a file. */
  name: string
  stub: Stub
  columns: Column[]
  rows: Pick<Row, 'heading' | 'entries'>[]
}

/** How a method is named in the tables. */
export type Labeller = (method: string) => string

const P_DECIMALS = 4
const UNDEFINED: Entry = { ...plainEntry('undefined'), words: '' }
const BLANK = plainEntry('')
export const NO_VERDICT: Entry = { ...plainEntry('–'), words: '' }

export function testColumn(id: string, heading: string, isText = false): Column {
  return { id, heading, isText, averaged: false }
}

export function statisticEntry(value: number | null): Entry {
  return value === null ? UNDEFINED : plainEntry(value)
}

export function pEntry(p: number | null): Entry {
  return p === null ? UNDEFINED : { ...plainEntry(p, P_DECIMALS), shown: formatP(p) }
}

const headed = (heading: string): Column => testColumn(heading.toLowerCase(), heading)
const P_COLUMNS = [headed('p'), testColumn('p_holm', 'Holm p')]

export function pairTable<Tested extends Pair>(
  title: string,
  { listed, remark }: TestedPairs<Tested>,
  figures: Record<string, (pair: Tested) => number | null>,
  label: Labeller,
): TestTable {
  return {
    title,
    remark,
    name: 'pairs',
    stub: METHOD_STUB,
    columns: [
      testColumn('against', 'Against', true),
      ...['Wins', 'Ties', 'Losses', ...Object.keys(figures)].map(headed),
      ...P_COLUMNS,
      testColumn('better', `Better at ${LEVEL}`, true),
    ],
    rows: listed.map((pair) => ({
      heading: label(pair.a),
      entries: [
        plainEntry(label(pair.b)),
        ...[pair.wins, pair.ties, pair.losses].map((count) => plainEntry(count, 0)),
        ...Object.values(figures).map((figure) => statisticEntry(figure(pair))),
        pEntry(pair.p),
        pEntry(pair.pHolm),
        pair.better === null ? NO_VERDICT : plainEntry(label(pair.better)),
      ],
    })),
  }
}

export function rankTable({ ranks, control }: RankComparison, label: Labeller): TestTable {
  const againstControl = (name: string): Entry[] => {
    if (!control) return []
    const test = control.tests.find(({ method }) => method === name)
    return test
      ? [statisticEntry(test.z), pEntry(test.p), pEntry(test.pHolm)]
      : [plainEntry('control'), BLANK, BLANK]
  }
  return {
    title: control ? `Mean ranks, and Holm's test against ${label(control.method)}` : 'Mean ranks',
    remark:
      control?.wasChosen === false
        ? 'The control was chosen because it leads, so these p-values are optimistic.'
        : '',
    name: 'ranks',
    stub: METHOD_STUB,
    columns: [
      testColumn('mean_rank', 'Mean rank'),
      ...(control ? [headed('z'), ...P_COLUMNS] : []),
    ],
    rows: ranks
      .toSorted((a, b) => a.meanRank - b.meanRank)
      .map(({ method, meanRank }) => ({
        heading: label(method),
        entries: [plainEntry(meanRank), ...againstControl(method)],
      })),
  }
}

export function omnibusTable(comparison: RankComparison): TestTable {
  const entriesOf = ({ statistic, p }: Test): Entry[] => [statisticEntry(statistic), pEntry(p)]
  return {
    title: 'All methods together',
    name: 'friedman',
    stub: { id: 'statistic', heading: 'Statistic' },
    columns: ['Value', 'p'].map(headed),
    rows: [
      { heading: 'Friedman χ²', entries: entriesOf(comparison.friedman) },
      { heading: 'Iman-Davenport F', entries: entriesOf(comparison.imanDavenport) },
      {
        heading: `Nemenyi critical difference at ${LEVEL}`,
        entries: [statisticEntry(comparison.criticalDifference), BLANK],
      },
    ],
  }
}
