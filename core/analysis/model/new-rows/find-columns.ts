// The reader guesses a layout from the cells alone. The model knows what to look for, so it overrules.
import { toOutcome } from '#core/base/errors'
import type { ReadOptions } from '#core/data/options'
import { looksNumeric } from '#core/read/columns/numbers'
import { fileError, sampleRows, type Table } from '#core/read/table'
import type { ModelInputs } from '../card'
import { matchByName, missingColumns, type Match } from './by-name'
import { matchByPosition, startsWithData } from './by-position'

export type OpenTable = (options: ReadOptions) => Promise<Table>

/** Fewer cells than this count up from 0 by chance too often. */
const FEWEST_NUMBERED = 3

function wasNamed({ trainingFile }: ModelInputs): boolean {
  return trainingFile.columnNames.some((name, at) => name !== `column ${at + 1}`)
}

/** Other ways to find a header, of which none goes against an option that was given. */
async function matchOtherwise(
  open: OpenTable,
  inputs: ModelInputs,
  options: ReadOptions,
): Promise<Match | undefined> {
  const { separator } = inputs.trainingFile
  for (const guess of [{}, { skip: 0 }, { separator }]) {
    const table = await toOutcome(() => open({ ...guess, ...options, header: true }))
    const match = table.ok && matchByName(table.value, inputs)
    if (match) return match
  }
  return undefined
}

function hasKnownName({ columns }: Table, inputs: ModelInputs): boolean {
  const known = new Set(inputs.trainingFile.columnNames.filter((name) => !looksNumeric(name)))
  for (const column of inputs.columns) {
    if (column.kind === 'nominal') for (const value of column.categories) known.delete(value)
  }
  return columns.some(({ name }) => known.has(name))
}

/** pandas heads unnamed columns 0, 1, 2, and such a row fits a model as well as any. */
function refuseNumberedHeader(bare: Table, seemedHeader: boolean): void {
  const [{ line, cells }] = sampleRows(bare.rows())
  const countsUp = cells.length >= FEWEST_NUMBERED && cells.every((cell, at) => cell === String(at))
  if (!countsUp && !(seemedHeader && cells.every(looksNumeric))) return
  const cause = `line ${line} could be a header or a row.`
  throw fileError(
    bare.fileName,
    (voice) =>
      `${cause} ${voice.either('Give', 'Set')} ${voice.option('header', true)} or ${voice.option('header', false)}.`,
  )
}

/** The table with or without a header, as the user says or else as its first row suggests. */
async function settleHeader(
  detected: Table,
  open: OpenTable,
  inputs: ModelInputs,
  options: ReadOptions,
): Promise<Table> {
  if (options.header !== undefined) return detected
  const headed = await open({ ...options, header: true })
  if (hasKnownName(headed, inputs)) return headed
  const bare = await open({ ...options, header: false })
  const seemedHeader = detected.reading.header === true
  if (!startsWithData(bare, inputs, options)) return detected
  refuseNumberedHeader(bare, seemedHeader)
  return bare
}

/** A first row with few cells filled passes for a title. */
async function withFirstLine(
  table: Table,
  open: OpenTable,
  inputs: ModelInputs,
  options: ReadOptions,
): Promise<Table> {
  if (table.reading.header !== false || !table.reading.skip) return table
  const outcome = await toOutcome(async () => {
    const whole = await open({ skip: 0, ...options, header: false })
    return whole.columns.length === table.columns.length && startsWithData(whole, inputs, options)
      ? whole
      : table
  })
  return outcome.ok ? outcome.value : table
}

export async function findColumns(
  open: OpenTable,
  inputs: ModelInputs,
  options: ReadOptions,
): Promise<Match> {
  const detected = await open(options)
  const mayHaveHeader = detected.reading.header !== undefined
  const match =
    matchByName(detected, inputs) ??
    (mayHaveHeader && options.header !== false && (await matchOtherwise(open, inputs, options)))
  if (match) return match
  const table = mayHaveHeader ? await settleHeader(detected, open, inputs, options) : detected
  const isNamed = table.reading.header !== false
  const needsNames = wasNamed(inputs) || hasKnownName(table, inputs)
  if (isNamed && (needsNames || table.reading.format === 'libsvm'))
    throw missingColumns(table, inputs)
  return matchByPosition(await withFirstLine(table, open, inputs, options), inputs, options)
}
