// Whole numbers that are no quantities: postcodes, and serial numbers too long for a double.
import { isCodeName, isIdentifierName } from '#core/data/roles/names'

const PADDED = /^0\d{2,}$/
const POSTCODE_DIGITS = 5

function losesDigits(cell: string): boolean {
  if (!/^\d{16,300}$/.test(cell)) return false
  const value = Number(cell)
  return BigInt(cell) !== BigInt(value) && String(value) !== cell
}

/** Whether the cell says more than its number does. */
export function mayBeCode(cell: string): boolean {
  return PADDED.test(cell) || losesDigits(cell)
}

/** A cell that shows the column to hold codes. Zeros that only fill a measurement's width do not. */
export function codeAmong(name: string, numbers: readonly string[]): string | undefined {
  if (!numbers.every((cell) => /^\d+$/.test(cell))) return undefined
  const long = numbers.find(losesDigits)
  const padded = numbers.filter((cell) => PADDED.test(cell))
  if (long !== undefined || padded.length === 0) return long
  // Zero is zero at any width.
  const values = numbers.map(Number).filter((value) => value !== 0)
  const wouldMerge = new Set(values).size < values.length
  const arePostcodes =
    numbers.every(({ length }) => length >= POSTCODE_DIGITS) && padded.length * 2 <= numbers.length
  return wouldMerge || arePostcodes || isCodeName(name) || isIdentifierName(name)
    ? padded[0]
    : undefined
}
