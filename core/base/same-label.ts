// When two texts are one label or category. Every reader and every option asks here.

const NUMBER = /^([+-]?)(?=[.,]?\d)(\d*)(?:(?:\.|,(?!\d{3}$))(\d*))?(?:e([+-]?\d{1,4}))?$/
/** Digits stay apart, so that "1 2" is not 12. */
const IDLE_SPACE = /(?<!\d) | (?!\d)/g
/** Single letters, and genotypes such as Aa, in which case often carries the meaning. */
const LETTER_CODE = /^(?:\p{L}|(?:([a-z])\1){1,4})$/iu

/** Such as V45, 2.a or 1.2.10, unless it is a number. */
const CODE = /^(?=.*\d)[\p{L}\d][\p{L}\d.]*$/u

function folded(text: string): string {
  const spaced = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ')
  return spaced.replace(IDLE_SPACE, '').replace('\u2212', '-')
}

/** From its digits, since long codes that differ may round to one double. */
function numberKey([, sign, whole, fraction = '', exponent = '0']: RegExpExecArray): string {
  const digits = (whole + fraction).replace(/^0+/, '')
  let end = digits.length
  while (digits[end - 1] === '0') end--
  if (end === 0) return '0'
  const power = Number(exponent) - fraction.length + digits.length - end
  return `${sign === '-' ? sign : ''}${digits.slice(0, end)}e${power}`
}

/** Equal for texts that differ only in case, spacing or a number's spelling. 007 is a code, not 7. */
export function labelKey(text: string): string {
  const bare = folded(text)
  const number = NUMBER.exec(bare)
  return number && !/^0\d/.test(number[2]) ? numberKey(number) : bare
}

/** From one file to another, spreadsheets drop leading zeros and C4.5 adds a full stop. */
function looseKey(text: string): string {
  const bare = folded(text).replace(/(?<=.)\.$/, '')
  const number = NUMBER.exec(bare)
  return number ? numberKey(number) : bare
}

type Key = (text: string) => string

/** Beside codes such as V45, 250.1 and 250.10 are two codes. A sheet still makes 3.0 of 3. */
function keyAmong(texts: string[], key: Key): Key {
  if (!texts.some((text) => CODE.test(text) && !NUMBER.test(folded(text)))) return key
  return (text) => {
    const [, , , fraction = '', exponent = ''] = NUMBER.exec(folded(text).replace(/\.$/, '')) ?? []
    return `${key(text)} ${fraction === '0' ? '' : fraction} ${exponent}`
  }
}

export function isLetterCode(text: string): boolean {
  return LETTER_CODE.test(text)
}

/** The sets of two or more distinct texts that are one label. */
export function spellingSets(texts: Iterable<string>): string[][] {
  const all = [...texts]
  const setsOf = (some: string[], key: Key): string[][] =>
    [...Map.groupBy(some, key).values()].filter((set) => set.length > 1)
  const alike = setsOf(all, labelKey)
  return alike.length === 0 ? alike : setsOf(alike.flat(), keyAmong(all, labelKey))
}

/** Of equally common spellings the shortest, and then the first by code unit. */
export function commonestFirst(set: string[], countOf: (text: string) => number): string[] {
  return set.toSorted((a, b) => countOf(b) - countOf(a) || a.length - b.length || (a < b ? -1 : 1))
}

export type LabelFinder = (text: string) => string | undefined

const MOST_REMEMBERED = 10_000

function alikeFinder(known: string[]): LabelFinder {
  const [alikeOf, looseOf] = [labelKey, looseKey].map((key) => keyAmong(known, key))
  const [alike, loose] = [alikeOf, looseOf].map((key) => Map.groupBy(known, key))
  // Where a and A are both known, B is not b.
  const mindsCase = [...alike.values()].some((set) => set.filter(isLetterCode).length > 1)
  return (text) => {
    if (mindsCase && isLetterCode(text)) return undefined
    const fitting = alike.get(alikeOf(text)) ?? loose.get(looseOf(text))
    return fitting?.length === 1 ? fitting[0] : undefined
  }
}

/** Finds the known label that a text stands for: the same text, or else the only one like it. */
export function labelFinder(labels: Iterable<string>): LabelFinder {
  const known = new Set(labels)
  const found = new Map<string, string | undefined>()
  let findAlike: LabelFinder | undefined
  return (text) => {
    if (known.has(text)) return text
    if (found.has(text)) return found.get(text)
    const label = (findAlike ??= alikeFinder([...known]))(text)
    if (found.size < MOST_REMEMBERED) found.set(text, label)
    return label
  }
}
