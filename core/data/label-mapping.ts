import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { indices } from '#core/base/math'
import { labelFinder } from '#core/base/same-label'
import { listed, quoted } from '#core/base/text'
import { takeInts } from './columns'
import type { Dataset } from './dataset'
import type { ReadOptions } from './options'
import { classCounts, takeRows, type ClassCount, type LabelledRows } from './rows'

/**
 * Which of a file's labels make up each side of a two-class task. Rows of any other label are left
 * out. Null keeps the file's own classes.
 */
export type LabelMapping = { positive: string[]; negative: string[] } | null

/** The rows of the chosen classes, with every column that was read. */
export type MappedRows = LabelledRows & Pick<Dataset, 'partitions' | 'ignored'>

interface Choice {
  mapping: LabelMapping
  notes: Finding[]
}

const LEFT_OUT = -1

const named = (labels: string[]): string => listed(labels.map(quoted))

export function countClasses(data: Omit<LabelledRows, 'features'>): ClassCount[] {
  return classCounts(data).map((count, index) => ({ label: data.classes[index], count }))
}

const POSITIVE_WORD = /^(positive|pos|true|yes|\+|\+?1(\.0+)?)$/i

export const isPositiveWord = (label: string): boolean => POSITIVE_WORD.test(label)

/**
 * The smallest class. Of several equally small, one with a conventional positive name, or else
 * the one listed last: the alphabet never decides. The caller tells the user of a tie.
 */
export function defaultPositive(classes: ClassCount[]): string {
  const fewest = classes.reduce((least, { count }) => Math.min(least, count), Infinity)
  const smallest = classes.filter(({ count }) => count === fewest).map(({ label }) => label)
  return smallest.findLast(isPositiveWord) ?? smallest[smallest.length - 1]
}

function chooseByDefault(classes: ClassCount[]): Choice {
  if (classes.length !== 2) return { mapping: null, notes: [] }
  const positive = defaultPositive(classes)
  const [negative] = classes.map(({ label }) => label).filter((label) => label !== positive)
  const notes: Finding[] = []
  if (classes[0].count === classes[1].count) notes.push({ code: 'classes-tied', positive })
  else if (negative.toLowerCase() === 'positive') {
    notes.push({ code: 'positive-label-larger', label: negative, positive })
  }
  return { mapping: { positive: [positive], negative: [negative] }, notes }
}

/** In the file's order, so that the order in which they were typed changes no result's address. */
function checkedLabels(given: string | string[] | undefined, known: string[]): Set<string> | null {
  if (given === undefined) return null
  const find = labelFinder(known)
  const asked = new Set([given].flat().map((label) => find(label) ?? label))
  const found = new Set(known.filter((label) => asked.has(label)))
  const unknown = [...asked].find((label) => !found.has(label))
  if (unknown === undefined) return found
  throw new InputError(`no row has the class ${quoted(unknown)}. The classes are ${named(known)}.`)
}

export function chooseMapping(dataset: Dataset, options: ReadOptions): Choice {
  const classes = countClasses(dataset)
  const askedPositive = checkedLabels(options.positive, dataset.classes)
  const askedNegative = checkedLabels(options.negative, dataset.classes)
  if (classes.length < 2 || !(askedPositive || askedNegative)) return chooseByDefault(classes)

  const positive = [...(askedPositive ?? dataset.classes.filter((own) => !askedNegative?.has(own)))]
  const negative = [...(askedNegative ?? dataset.classes.filter((own) => !askedPositive?.has(own)))]
  const both = positive.find((label) => askedNegative?.has(label))
  if (both !== undefined) {
    throw new InputError(`${quoted(both)} cannot be both positive and negative.`)
  }
  if (positive.length === 0 || negative.length === 0) {
    throw new InputError('every class is on one side. Leave at least one for the other.')
  }
  const chosen = new Set([...positive, ...negative])
  const dropped = classes.filter(({ label }) => !chosen.has(label))
  const droppedRows = dropped.reduce((total, { count }) => total + count, 0)
  const notes: Finding[] = []
  if (classes.length > 2) notes.push({ code: 'classes-joined', positive, negative })
  if (dropped.length > 0) {
    notes.push({
      code: 'classes-left-out',
      labels: dropped.map(({ label }) => label),
      rows: droppedRows,
    })
  }
  return { mapping: { positive, negative }, notes }
}

/** The data set's rows that the mapping keeps, from 0. */
export function mappedRowNumbers({ labels, classes }: Dataset, mapping: LabelMapping): Int32Array {
  const chosen = new Set(mapping ? [...mapping.positive, ...mapping.negative] : classes)
  const isKept = classes.map((label) => chosen.has(label))
  return indices(labels.length).filter((row) => isKept[labels[row]])
}

export function applyMapping(dataset: Dataset, mapping: LabelMapping): MappedRows {
  const { features, labels, classes, partitions, ignored } = dataset
  if (!mapping) return { features, labels, classes, partitions, ignored }
  const { positive, negative } = mapping
  const sideOf = new Map([negative, positive].flatMap((own, side) => own.map((l) => [l, side])))
  const sides = classes.map((label) => sideOf.get(label) ?? LEFT_OUT)
  const keepsAll = sideOf.size === classes.length
  const positiveName = positive.join('+')
  const negativeName = keepsAll && negative.length > 1 ? `not ${positiveName}` : negative.join('+')
  const mapped = {
    features,
    labels: labels.map((label) => sides[label]),
    classes: [negativeName, positiveName],
  }
  if (keepsAll) return { ...mapped, partitions, ignored }
  const kept = mappedRowNumbers(dataset, mapping)
  return {
    ...takeRows(mapped, kept),
    partitions: partitions?.map((folds) => takeInts(folds, kept)),
    ignored: ignored?.map((column) => ({ ...column, values: takeInts(column.values, kept) })),
  }
}
