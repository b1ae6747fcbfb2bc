// The cells of a new file that go along with its scores, as they are written.
import { canonical } from '#core/base/text'
import type { ReadOptions } from '#core/data/options'
import type { Origins, TextColumn } from '#core/data/origins'
import { namingColumns } from '#core/data/roles/roles'
import { columnFinder, columnNamesOf } from '#core/read/column-choice'
import { WrittenCells } from '#core/read/written-cells'
import type { ModelInputs } from '../card'
import type { Match } from './by-name'

export interface ScoringOptions extends ReadOptions {
  /** Every column of the file goes along with the scores. */
  withInputs?: boolean
}

export interface Carried extends Origins {
  /** Null where the file has no class. */
  actual: string[] | null
  /** With `withInputs`, the columns that are no identifiers. */
  others: TextColumn[]
}

function classPlace(
  { table, places, positions }: Match,
  { trainingFile }: ModelInputs,
  given: ReadOptions['class'],
): number | undefined {
  const names = columnNamesOf(table)
  const named = typeof given === 'string' ? names.indexOf(canonical(given)) : -1
  const declared = table.outputs?.length === 1 ? table.outputs[0] : undefined
  // A script may name the class although this file lacks it.
  return [named, Number(given) - 1, places.get(trainingFile.className), declared].find(
    (index) => index !== undefined && index in names && !positions.includes(index),
  )
}

/** `lines` has an entry for each row that was read. */
export function carriedCells(
  match: Match,
  inputs: ModelInputs,
  options: ScoringOptions,
  lines: Int32Array,
): Carried {
  const { table, places } = match
  const { roles, trainingFile } = inputs
  const names = columnNamesOf(table)
  const find = columnFinder(table.fileName, names)
  const known = roles ? namingColumns(roles, trainingFile.columnNames) : []
  const identifiers = new Set([
    ...known.flatMap((name) => places.get(name) ?? []),
    ...(options.id ?? []).map((reference) => find('id', reference)),
  ])
  const others = options.withInputs ? [...names.keys()].filter((at) => !identifiers.has(at)) : []
  const actual = classPlace(match, inputs, options.class)

  const written = new WrittenCells([...identifiers, ...others, actual ?? []].flat(), [
    ...identifiers,
  ])
  let row = 0
  if (written.byIndex.size > 0) for (const source of table.rows()) written.add(source, row++)
  const trainedNames = new Map(Array.from(places, ([name, index]) => [index, name]))
  const columnAt = (index: number): TextColumn => ({
    name: table.columns[index].name ? names[index] : (trainedNames.get(index) ?? names[index]),
    cells: written.byIndex.get(index) ?? [],
  })
  return {
    lines: table.reading.format === 'built-in' ? null : lines,
    actual: actual === undefined ? null : columnAt(actual).cells,
    identifiers: [...identifiers].map(columnAt),
    others: others.map(columnAt),
  }
}
