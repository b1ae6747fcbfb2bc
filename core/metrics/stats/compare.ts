import { InputError } from '#core/base/errors'
import { nearest, quoted } from '#core/base/text'
import { twoSidedNormal } from './distributions'
import { criticalDifference, NO_TEST, omnibusTests, rankError, rankSums } from './friedman'
import { holm, testPairs } from './pairs'
import { rank } from './ranks'
import type { Pair, RankComparison, ScoreTable } from './types'
import { wilcoxon } from './wilcoxon'

export interface CompareOptions {
  lowerIsBetter: boolean
  /** By default, the method with the best mean rank. */
  control?: string
}

type CompletePart = Pick<RankComparison, 'datasets' | 'gaps' | 'leftOut'> & {
  methods: string[]
  rows: number[][]
}

const isNumber = (value: unknown): value is number => typeof value === 'number'

/** Ranks need whole rows. A method with no value at all goes first, or it would cost every row. */
export function completePart({ datasets, methods, values }: ScoreTable): CompletePart {
  const hasValues = methods.map((_, method) => values.some((row) => isNumber(row[method])))
  const rows = values.map((row) => row.filter((_, method) => hasValues[method]))
  const isWhole = rows.map((row) => row.length > 0 && row.every(isNumber))
  return {
    datasets: datasets.filter((_, at) => isWhole[at]),
    methods: methods.filter((_, at) => hasValues[at]),
    rows: rows.filter((_, at) => isWhole[at]).map((row) => row.filter(isNumber)),
    gaps: values.flatMap((row, at) =>
      row.flatMap((gap, method) =>
        isNumber(gap) ? [] : { dataset: datasets[at], method: methods[method], gap },
      ),
    ),
    leftOut: {
      datasets: datasets.filter((_, at) => !isWhole[at]),
      methods: methods.filter((_, at) => !hasValues[at]),
    },
  }
}

function againstControl(
  ranks: RankComparison['ranks'],
  datasets: number,
  name: string | undefined,
): RankComparison['control'] {
  const control =
    name === undefined
      ? ranks.reduce((best, next) => (next.meanRank < best.meanRank ? next : best))
      : ranks.find(({ method }) => method === name)
  if (!control || datasets < 2) return null
  const tests = ranks
    .filter((other) => other !== control)
    .map(({ method, meanRank }) => {
      const z = (meanRank - control.meanRank) / rankError(ranks.length, datasets)
      return { method, z, p: twoSidedNormal(z) }
    })
  const adjusted = holm(tests.map(({ p }) => p))
  return {
    method: control.method,
    wasChosen: name !== undefined,
    tests: tests.map((test, at) => ({ ...test, pHolm: adjusted[at] })),
  }
}

function checkControl({ methods }: ScoreTable, control: string | undefined): void {
  if (control === undefined || methods.includes(control)) return
  throw new InputError(
    `The control ${quoted(control)} is not a method of the table. ` +
      `Did you mean ${quoted(nearest(control, methods))}?`,
  )
}

function meritsOf(rows: number[][], { lowerIsBetter }: CompareOptions): number[][] {
  return rows.map((row) => row.map((value) => (lowerIsBetter ? -value : value)))
}

/** Wilcoxon's test of each method against the control, adjusted over only these tests. */
export function controlPairs(table: ScoreTable, options: Required<CompareOptions>): Pair[] {
  const { methods, rows } = completePart(table)
  return testPairs(methods, meritsOf(rows, options), wilcoxon, options.control).map(
    ({ pair }) => pair,
  )
}

/** Every rank test of a table of data sets × methods. */
export function compareRanks(table: ScoreTable, options: CompareOptions): RankComparison {
  checkControl(table, options.control)
  const { methods, rows, ...part } = completePart(table)
  const scope = { ...part, cautions: table.cautions }
  if (methods.length < 2 || rows.length === 0) {
    const tests = { friedman: NO_TEST, imanDavenport: NO_TEST, criticalDifference: null }
    return { ranks: [], ...tests, control: null, pairs: [], ...scope }
  }
  const merits = meritsOf(rows, options)
  const rankings = merits.map((row) => rank(row.map((merit) => -merit)))
  const ranks = rankSums(rankings).map((total, at) => ({
    method: methods[at],
    meanRank: total / rows.length,
  }))
  return {
    ranks,
    ...omnibusTests(rankings),
    criticalDifference: rows.length < 2 ? null : criticalDifference(methods.length, rows.length),
    control: againstControl(ranks, rows.length, options.control),
    pairs: testPairs(methods, merits, wilcoxon).map(({ pair }) => pair),
    ...scope,
  }
}
