import type { Doubt } from '#core/base/findings/finding'
import type { ClassFault } from '#core/base/findings/roles'
import { isMissing, type Column } from '../columns'
import { withPositions } from '../column-positions'
import type { Dataset } from '../dataset'
import type { ReadOptions } from '../options'
import { isClassName, isFlagName, isNamedLikeClass, isOutcomeName, isTraitName } from './names'

const MOST_CLASSES = 50
/** Labels such as 0.25 are a measurement once there are more than a few of them. */
const MOST_FRACTIONAL_CLASSES = 10
const MOST_SUGGESTED_CLASSES = 20
const MOST_OUTCOMES = 5

function whyImplausible({ classes, labels, reading }: Dataset): ClassFault | null {
  if (reading.unlabelledRows > labels.length) return 'missing'
  if (classes.length === 1) return 'constant'
  const isFractional = classes.some((label) => /^[+-]?\d*[.,]\d*[1-9]/.test(label))
  const isScattered = labels.length >= 10 && classes.length > labels.length / 2
  if (isScattered || classes.length > (isFractional ? MOST_FRACTIONAL_CLASSES : MOST_CLASSES)) {
    return 'scattered'
  }
  return null
}

/** How many classes the column would give; 0 if it could not be a class. */
function classesIn(column: Column): number {
  const seen = new Set<number>()
  let missing = 0
  for (let row = 0; row < column.values.length; row++) {
    const value = column.values[row]
    if (isMissing(column, row)) missing++
    else if (!Number.isInteger(value) || seen.add(value).size > MOST_SUGGESTED_CLASSES) return 0
  }
  return seen.size < 2 || missing > column.values.length / 10 ? 0 : seen.size
}

/** A telling name counts most, then a place at either end of the file, then words over numbers. */
function likeliest(features: Column[]): Column | undefined {
  const merit = (column: Column, place: number): number => {
    const name = isClassName(column.name) ? 16 : isNamedLikeClass(column.name) ? 8 : 0
    const end = place === 0 ? 4 : place === 1 || place === features.length - 1 ? 3 : 0
    return name + end + (column.kind === 'nominal' ? 2 : 0)
  }
  return features
    .map((column, place) => ({ column, merit: merit(column, place) }))
    .filter((candidate) => candidate.merit > 0)
    .sort((a, b) => b.merit - a.merit)
    .find(({ column }) => classesIn(column) > 0)?.column
}

/** Of whose role neither the user nor the file has said anything. */
function openColumns({ features, columnNames, reading }: Dataset, options: ReadOptions): Column[] {
  const { keep = [], id = [], group, time, fold } = withPositions(options, columnNames)
  const settled = new Set([...keep, ...id, group, time, fold])
  const taken = new Set(columnNames.filter((_, at) => settled.has(at + 1)))
  return features.filter(({ name }) => !taken.has(name) && !reading.identifiers?.includes(name))
}

/** The columns that are named like an outcome and could be one, those that are only flags last. */
function outcomesAmong(columns: Column[], { positive = [], negative = [] }: ReadOptions): Column[] {
  const labels = [positive, negative].flat()
  const holdsLabels = (column: Column): boolean =>
    labels.every((label) =>
      column.kind === 'nominal'
        ? column.categories.includes(label)
        : column.values.some((value) => value === Number(label)),
    )
  const named = (isNamed: (name: string) => boolean, most: number): Column[] =>
    columns.filter((column) => {
      const count = isNamed(column.name) ? classesIn(column) : 0
      return count > 0 && count <= most && holdsLabels(column)
    })
  return [...new Set([...named(isOutcomeName, MOST_OUTCOMES), ...named(isFlagName, 2)])]
}

const answersOf = (names: string[]): Doubt['answers'] => names.map((name) => ({ class: name }))

/** Doubts the class column where it was taken only for its place or its name. */
export function classColumnDoubts(dataset: Dataset, options: ReadOptions): Doubt[] {
  const { columnNames, classColumn, classes, labels, reading } = dataset
  if (['option', 'file'].includes(reading.classFrom) || options.class !== undefined) return []
  const column = columnNames[classColumn - 1]
  // Whoever names a label of the column has looked at it.
  const fault =
    (options.positive ?? options.negative) === undefined ? whyImplausible(dataset) : null
  const open = openColumns(dataset, options)
  const namesakes = open.map(({ name }) => name).filter(isClassName)
  if (namesakes.length > 0 && isClassName(column)) {
    const columns = fault ? [...namesakes, column] : [column, ...namesakes]
    return [{ code: 'several-class-names', columns, answers: answersOf(columns) }]
  }
  // A passenger's class is not the class where the file ends with an outcome.
  const last = open.filter(({ name }) => name === columnNames.at(-1) && isOutcomeName(name))
  const outcomes = outcomesAmong(isNamedLikeClass(column) ? last : open, options)
  // Only a copy that was stored before names counted has a namesake here.
  const named = [...namesakes, ...outcomes.map(({ name }) => name)].slice(0, MOST_OUTCOMES)
  const isTrait = isTraitName(column) && options.positive === undefined
  const rivals = named.length === 0 && isTrait ? [likeliest(open)?.name ?? []].flat() : named
  if (!fault && rivals.length === 0) return []
  const others = rivals.length > 0 ? rivals : [likeliest(open)?.name ?? []].flat()
  const [values, rows, likelier] = [classes.length, labels.length, others.at(0) ?? null]
  const answers = answersOf([...others, column])
  const found = { column, fault, values, rows, likelier, answers }
  return [{ code: 'unclear-class', ...found, ...(isClassName(column) && { byName: true }) }]
}
