import type { ReadOptions } from '#core/data/options'
import type { Doubt, Reading } from '#core/data/reading'
import type { Advice } from '#core/data/summary-types'
import { withReading, withRole, type ReadingOption, type Role } from './choices'

/** One click that settles a piece of advice. */
export interface Remedy {
  label: string
  apply(options: ReadOptions): ReadOptions
}

function giveRole(label: string, column: number, role: Role): Remedy {
  return { label, apply: (options) => withRole(options, column, role) }
}

function settleType({ option, column }: Doubt): Remedy[] {
  if (column === undefined) return []
  const asNominal = giveRole('Read it as nominal', column, 'nominal')
  const asNumeric = giveRole('Read it as numeric', column, 'numeric')
  return option === 'numeric' ? [asNumeric, asNominal] : [asNominal]
}

function settleDoubt(doubt: Doubt, reading: Reading): Remedy[] {
  const { option } = doubt
  const set = <Name extends ReadingOption>(
    label: string,
    name: Name,
    value: ReadOptions[Name],
  ): Remedy => ({ label, apply: (options) => withReading(options, name, value, reading) })
  switch (option) {
    case 'header':
      return [set('It holds names', option, true), set('It is data', option, false)]
    case 'decimal':
      return [set('Decimal point', option, 'point'), set('Decimal comma', option, 'comma')]
    case 'encoding':
    case 'sheet':
    case 'separator':
      return [set(`Keep this ${option}`, option, reading[option])]
    case 'numeric':
    case 'nominal':
      return settleType(doubt)
  }
}

export function remediesFor(advice: Advice, reading: Reading): Remedy[] {
  if (advice.kind === 'doubt') return settleDoubt(advice, reading)
  const { kind, column } = advice
  if (column === null) return []
  if (kind === 'class') return [giveRole(`Use column ${column} as the class`, column, 'class')]
  return [giveRole('Leave it out', column, 'ignore')]
}
