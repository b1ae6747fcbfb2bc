// The set-up's account of the data sets.
import { sum } from '#core/base/math'
import {
  amount,
  groupsOf,
  named,
  paragraph,
  someNames,
  spelled,
  type Paragraph,
} from '#core/base/prose'
import { grouped, joinedByAnd } from '#core/base/text'
import { positiveClass, type DatasetSummary } from '#core/data/summary-types'
import type { ExperimentResults } from '#core/experiment/results/types'
import type { Columns } from './facts'

type Dataset = ExperimentResults['datasets'][number]

const RATIO = 'imbalance ratio (IR, the size of the largest class over that of the smallest)'

const namesOf = (datasets: Dataset[]): string => someNames(datasets.map(({ name }) => name))
const isBinary = ({ summary }: Dataset): boolean => positiveClass(summary) !== null
const ratio = (value: number): string => value.toFixed(2)

function span(values: number[], show: (value: number) => string): string {
  const [least, most] = [show(Math.min(...values)), show(Math.max(...values))]
  return least === most ? least : `${least} to ${most}`
}

function positiveRows({ classes, positive }: DatasetSummary): number {
  return sum(classes.filter(({ label }) => label === positive).map(({ count }) => count))
}

function ofOne({ name, summary }: Dataset): string[] {
  const { rows, features, nominal, classes, imbalanceRatio } = summary
  const kinds = nominal > 0 ? ` (${nominal === features ? 'all' : spelled(nominal)} nominal)` : ''
  const positive = positiveClass(summary)
  return [
    `We used the data set ${named(name)}, which has ${amount(rows, 'instance')}, ${amount(features, 'attribute')}${kinds} and ${spelled(classes.length)} classes.`,
    `Its ${RATIO} is ${ratio(imbalanceRatio)}.`,
    positive === null
      ? ''
      : `The positive class is ${named(positive)}, with ${amount(positiveRows(summary), 'instance')}.`,
  ]
}

function classCounts(datasets: Dataset[]): string {
  const many = datasets.filter((dataset) => !isBinary(dataset))
  if (many.length === 0) return ''
  const classes = span(
    many.map(({ summary }) => summary.classes.length),
    grouped,
  )
  if (many.length === datasets.length) return `They have ${classes} classes.`
  return `Of these, ${namesOf(many)} ${many.length === 1 ? 'has' : 'have'} ${classes} classes and the rest two.`
}

function positiveClasses(datasets: Dataset[]): string {
  const binary = datasets.filter(isBinary)
  if (binary.length === 0) return ''
  const larger = binary.filter(({ summary }) => 2 * positiveRows(summary) > summary.rows)
  const even = binary.filter(({ summary }) => 2 * positiveRows(summary) === summary.rows)
  const scope = binary.length < datasets.length ? 'With two classes, the' : 'The'
  const labelled = (some: Dataset[]): string =>
    joinedByAnd(
      groupsOf(some, ({ summary }) => summary.positive).map(
        (group) => `${named(group[0].summary.positive)} in ${namesOf(group)}`,
      ),
    )
  const exceptions = [...larger, ...even]
  if (exceptions.length === binary.length) return `${scope} positive class is ${labelled(binary)}.`
  const but = exceptions.length > 0 ? `, except that it is ${labelled(exceptions)}` : ''
  return `${scope} positive class is the minority class${but}.`
}

function ofMany(datasets: Dataset[]): string[] {
  const range = (field: 'rows' | 'features' | 'imbalanceRatio', show = grouped): string =>
    span(
      datasets.map(({ summary }) => summary[field]),
      show,
    )
  const kind = datasets.every(isBinary) ? 'two-class data set' : 'data set'
  return [
    `We used ${amount(datasets.length, kind)}, with ${range('rows')} instances, ${range('features')} attributes and an ${RATIO} of ${range('imbalanceRatio', ratio)}.`,
    classCounts(datasets),
    positiveClasses(datasets),
  ]
}

function mergedClasses({ summary }: Dataset): string {
  const { classes, sourceClasses, rows, positive } = summary
  if (classes.length === sourceClasses.length) return ''
  const keepsAll = sum(sourceClasses.map(({ count }) => count)) === rows
  const others = keepsAll ? 'the rest' : named(classes[0].label)
  return `the original classes were reduced to ${named(positive)} against ${others}`
}

function leftOutRows({ summary: { leftOutRows, reading } }: Dataset): string {
  const parts = [
    { count: reading.unlabelledRows, kind: 'without a class label' },
    { count: leftOutRows - reading.unlabelledRows, kind: 'of other classes' },
  ].filter(({ count }) => count > 0)
  if (parts.length === 0) return ''
  const what = joinedByAnd(parts.map(({ count, kind }) => `${amount(count, 'instance')} ${kind}`))
  return `${what} ${leftOutRows === 1 ? 'was' : 'were'} left out`
}

function theColumns(names: string[], one: string, several: string): string {
  if (names.length === 0) return ''
  return names.length === 1
    ? `the column ${named(names[0])} ${one}`
    : `the columns ${someNames(names)} ${several}`
}

/** Every column but the class that was no attribute. */
function unusedColumns({ roles }: DatasetSummary, header: Columns): string[] {
  const { columnNames, classColumn, features } = header
  const splitting = [roles.group, roles.time, roles.fold].filter((name) => name !== null)
  const read = [columnNames[classColumn - 1], ...features.map(({ name }) => name)]
  const accounted = new Set([...read, ...roles.id, ...splitting])
  const ignored = columnNames.filter((name) => !accounted.has(name) || roles.leftOut.includes(name))
  const identifiers = roles.id.filter((name) => !splitting.includes(name))
  const served = 'served only to split the data'
  return [
    theColumns(identifiers, 'was left out as an identifier', 'were left out as identifiers'),
    theColumns([...new Set(splitting)], served, served),
    theColumns(ignored, 'was ignored', 'were ignored'),
  ]
}

function classColumns(datasets: Dataset[]): string {
  const groups = groupsOf(datasets, ({ summary }) => summary.className)
  const phrases = groups.map((own) => {
    const where = joinedByAnd(own.map(({ name }) => named(name)))
    return named(own[0].summary.className) + (groups.length > 1 ? ` in ${where}` : '')
  })
  return `The class column is ${phrases.join(phrases.length > 2 ? '; ' : ', and ')}.`
}

/** Data sets that were changed alike share a sentence. */
function changes(datasets: Dataset[], columns: Columns[]): string[] {
  const changed = datasets.map((dataset, at) => ({
    ...dataset,
    change: joinedByAnd(
      [
        mergedClasses(dataset),
        leftOutRows(dataset),
        ...unusedColumns(dataset.summary, columns[at]),
      ].filter(Boolean),
    ),
  }))
  return groupsOf(
    changed.filter(({ change }) => change),
    ({ change }) => change,
  ).map((group) => {
    if (datasets.length === 1) return `Beforehand, ${group[0].change}.`
    return `In ${group.length === datasets.length ? 'each data set' : namesOf(group)}, ${group[0].change}.`
  })
}

function missingValues(datasets: Dataset[]): string[] {
  const incomplete = datasets.filter(({ summary }) => summary.missingCells > 0)
  if (incomplete.length === 0) return []
  if (datasets.length > 1) return [`Values are missing in ${namesOf(incomplete)}.`]
  return [`The data have ${amount(incomplete[0].summary.missingCells, 'missing value')}.`]
}

export function dataParagraph(datasets: Dataset[], columns: Columns[]): Paragraph {
  const overview = datasets.length === 1 ? ofOne(datasets[0]) : ofMany(datasets)
  return paragraph([
    ...overview,
    classColumns(datasets),
    ...changes(datasets, columns),
    ...missingValues(datasets),
  ])
}
