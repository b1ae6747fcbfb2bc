// Which columns of a table of results are methods. Names and values are each some evidence.
import { sum } from '#core/base/math'

export interface ResultColumn {
  name: string
  /** NaN where a cell is no number. */
  values: number[]
  /** The most that a cell is written with. */
  decimals: number
  /** No cell has a digit, and more than one has a word. */
  isWords: boolean
}

/** The two `unclear` kinds say what raised the question. */
export type Verdict = 'method' | 'describes' | 'sums-up' | 'unclear-name' | 'unclear-values'

const COUNTED =
  '(ex|examples?|inst|instances?|samples?|rows|records|cases|obs|observations|atts?|attrs?|attribs?|attributes?|feats?|features?|vars|variables|dims?|dimensions?|dimensionality|classes|positives|negatives)'
const SIDE = '(min|maj|minority|majority|pos|neg|positive|negative|class|cl)'
const COUNT_OF = '(#|%|n|no|nr|num|number|total)( of)?'
const DESCRIPTION = new RegExp(
  `^(${[
    'ir|imb(alanced?)?( ratio| rate)?|(class|minority) (ratio|share|distribution)|prevalence',
    '(data ?set|sample) size',
    `(${COUNT_OF} ?)?${COUNTED}`,
    `${COUNT_OF} ?${SIDE}( class)?( ${COUNTED})?`,
    `${SIDE}( class)? (${COUNTED}|size|count|%|#)`,
  ].join('|')})$`,
)
/** These could also name a method, such as the baseline that always predicts the majority. */
const HINT = new RegExp(`^(${SIDE}|#|n|size|count|ratio|skew|year|id|no|index|# .*)$`)
/** Each is of a row's ascending values. The best may be at either end. */
const SUMMARIES: { names: RegExp; of(row: number[]): number }[] = [
  { names: /^(mean|average|avg)$/, of: (row) => sum(row) / row.length },
  { names: /^median$/, of: (row) => (row[(row.length - 1) >> 1] + row[row.length >> 1]) / 2 },
  { names: /^(best|worst)$/, of: (row) => row[0] },
  { names: /^(best|worst|max)$/, of: (row) => row[row.length - 1] },
]
const SUMMARY = new RegExp(SUMMARIES.map(({ names }) => names.source).join('|'))

/** In lower case, with `#` and `%` as words, and without a remark in brackets. */
export function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/\((?!%\)).*\)$/, '')
    .replace(/[#%]/g, ' $& ')
    .replace(/[\s_*.:/,()-]+/g, ' ')
    .trim()
}

const known = ({ values }: ResultColumn): number[] => values.filter(Number.isFinite)
const mostly = <T>(items: T[], holds: (item: T) => boolean): boolean =>
  items.filter(holds).length > items.length / 2

/** The column's number in each row, with the numbers of the others there, ascending. */
function rowsOf(column: ResultColumn, others: ResultColumn[]): { own: number; rest: number[] }[] {
  return column.values
    .map((own, row) => ({ own, rest: others.map(({ values }) => values[row]) }))
    .map(({ own, rest }) => ({ own, rest: rest.filter(Number.isFinite).sort((a, b) => a - b) }))
    .filter(({ own, rest }) => Number.isFinite(own) && rest.length > 0)
}

function isAlike(column: ResultColumn, others: ResultColumn[]): boolean {
  return mostly(rowsOf(column, others), ({ own, rest }) => {
    const [low, high] = [rest[0], rest[rest.length - 1]]
    return own >= low - Math.abs(low) / 4 && own <= high + Math.abs(high) / 4
  })
}

/** It lies beyond the shares or percentages that others keep to, or it counts where they measure. */
function isApart(column: ResultColumn, others: ResultColumn[]): boolean {
  const own = known(column)
  const several = (holds: (values: number[]) => boolean): boolean =>
    others.map(known).filter((values) => values.length > 0 && holds(values)).length >= 2
  const exceeds = (limit: number): boolean =>
    mostly(own, (value) => value > 1.5 * limit) &&
    several((values) => values.every((value) => Math.abs(value) <= limit))
  const measures = others.filter((other) => !known(other).every(Number.isInteger))
  const counts = own.every(Number.isInteger) && mostly(own, (value) => value > 1)
  return (
    exceeds(1) || exceeds(100) || (counts && measures.length >= 2 && !isAlike(column, measures))
  )
}

function sumsUp(column: ResultColumn, methods: ResultColumn[]): boolean {
  const name = plainName(column.name)
  const rows = rowsOf(column, methods)
  const lastDigit = Math.max(Number(`1e-${column.decimals}`), 1e-9)
  return SUMMARIES.some(
    ({ names, of }) =>
      names.test(name) && rows.every(({ own, rest }) => Math.abs(own - of(rest)) <= lastDigit),
  )
}

export function judgeColumns(columns: ResultColumn[]): Verdict[] {
  const isPlain = ({ name }: ResultColumn): boolean =>
    ![DESCRIPTION, HINT, SUMMARY].some((pattern) => pattern.test(plainName(name)))
  const plain = columns.filter(isPlain)
  // A column of another kind must not vouch for a second one.
  const methods = plain.filter(
    (one) =>
      !isApart(
        one,
        plain.filter((other) => other !== one),
      ),
  )
  return columns.map((column): Verdict => {
    const name = plainName(column.name)
    if (column.isWords) return 'describes'
    if (plain.includes(column)) return methods.includes(column) ? 'method' : 'unclear-values'
    if (SUMMARY.test(name)) return sumsUp(column, methods) ? 'sums-up' : 'unclear-name'
    if (DESCRIPTION.test(name)) return isAlike(column, methods) ? 'unclear-name' : 'describes'
    if (isApart(column, methods)) return 'describes'
    return isAlike(column, methods) ? 'method' : 'unclear-name'
  })
}
