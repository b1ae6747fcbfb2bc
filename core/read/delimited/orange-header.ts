// Orange writes a row of types and a row of roles below the names.
import type { Finding } from '#core/base/findings/finding'
import { looksNumeric } from '../columns/numbers'
import type { Row, TableColumn } from '../table'

export interface OrangeHeader {
  /** With the names. A row of roles that is blank does not count. */
  headerRows: number
  declared: TableColumn['declared'][]
  excluded: TableColumn['excluded'][]
  outputs?: number[]
  notes: Finding[]
}

const TYPE = /^(c|continuous|d|discrete|s|string|text|t|time)?$/
const NUMERIC_TYPE = /^c(ontinuous)?$/
const CLASS_ROLE = /^c(lass)?$/
const NO_INPUT_ROLE = /^(m|meta|i|ignore|w|weight)$/
const META_ROLE = /^m(eta)?$/

/** A column's roles, without the remarks of the form key=value. */
function rolesIn(cell: string): string[] {
  return cell.split(/(?<!\\) +/).filter((word) => word !== '' && !word.includes('='))
}

/** A type may also be the column's values, with spaces between them. */
function isRowOfTypes({ cells }: Row, below: Row[]): boolean {
  return cells.every(
    (cell, at) =>
      (TYPE.test(cell) || (cell.includes(' ') && !looksNumeric(cell))) &&
      (cell === '' || below.every((row) => row.cells[at] !== cell)),
  )
}

/** `rows` starts with the names. Undefined unless the next two rows could hardly be data. */
export function orangeHeader([names, types, third, ...rest]: Row[]): OrangeHeader | undefined {
  if (rest.length === 0 || types.cells.length > names.cells.length) return undefined
  if (!isRowOfTypes(types, rest)) return undefined
  const given = third.cells.map(rolesIn)
  const hasRoles = given.flat().every((role) => CLASS_ROLE.test(role) || NO_INPUT_ROLE.test(role))
  const columnsThatAre = (role: RegExp): number[] =>
    hasRoles ? given.flatMap((own, at) => (own.some((one) => role.test(one)) ? [at] : [])) : []
  const outputs = columnsThatAre(CLASS_ROLE)
  const spellsOutTypes = types.cells.some((cell) => cell === 'continuous' || cell === 'discrete')
  if (!spellsOutTypes && outputs.length !== 1) return undefined

  const [unused, metas] = [NO_INPUT_ROLE, META_ROLE].map((role) => new Set(columnsThatAre(role)))
  return {
    headerRows: hasRoles ? 3 : 2,
    declared: types.cells.map((cell) => {
      // The cells of a time show how it is written.
      if (/^(t|time)?$/.test(cell)) return undefined
      return NUMERIC_TYPE.test(cell) ? 'numeric' : 'text'
    }),
    ...(outputs.length > 0 && { outputs }),
    excluded: names.cells.map((_, at) => {
      if (metas.has(at)) return 'id'
      return unused.has(at) ? 'ignore' : undefined
    }),
    notes: [{ code: 'orange-header' }],
  }
}
