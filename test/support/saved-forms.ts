// One table of claims, and the files that people and programs would make of it.
import { utils, type CellObject } from '@e965/xlsx'
import fc from 'fast-check'
import { gzipSync } from 'fflate'
import iconv from 'iconv-lite'
import { bytesOf, workbookOf, zipOf, type Content } from './file-writers'

export interface Claim {
  claim_id: string
  age: number | null
  dose: number | null
  /** Days since 1970. */
  filed: number | null
  amount: number | null
  share: number | null
  city: string | null
  urgent: boolean
  class: string
}
type Name = keyof Claim
export type Files = Record<string, Content>

export const CITIES = ['Zürich', 'Genève', 'São Paulo', 'Besançon']
const LABELS = ['paid', 'denied']
const NUMBERS: Name[] = ['age', 'dose', 'filed', 'amount', 'share']
const NAMES: Name[] = ['claim_id', ...NUMBERS, 'city', 'urgent', 'class']
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')
const EXCEL_DAYS_TO_1970 = 25_569

const FORMATS = ['csv', 'arff', 'keel', 'names', 'orange', 'xlsx', 'xls'] as const
export const anyForm = fc.record({
  format: fc.constantFrom('csv', 'csv', 'csv', ...FORMATS),
  wrapper: fc.constantFrom('none', 'gz', 'zip'),
  dialect: fc.constantFrom(',.', ';,', ';.', '\t.', '\t,'),
  encoding: fc.constantFrom('utf8', 'utf8 marked', 'utf16le marked', 'utf16be marked', 'cp1252'),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  title: fc.boolean(),
  totals: fc.boolean(),
  dates: fc.constantFrom('iso', 'day first', 'dotted', 'month first', 'named', 'named first'),
  currency: fc.boolean(),
  percent: fc.boolean(),
  missing: fc.constantFrom('', '?', 'NA', 'NULL', '#N/A'),
  letters: fc.constantFrom('as is', 'upper', 'lower', 'mixed'),
  order: fc.oneof(fc.constant(NAMES), fc.shuffledSubarray(NAMES, { minLength: NAMES.length })),
})
export type Form = typeof anyForm extends fc.Arbitrary<infer Value> ? Value : never

export const PLAIN: Form = {
  format: 'csv',
  wrapper: 'none',
  dialect: ',.',
  encoding: 'utf8',
  lineEnd: '\n',
  title: false,
  totals: false,
  dates: 'iso',
  currency: false,
  percent: false,
  missing: '',
  letters: 'as is',
  order: NAMES,
}

function dateText(days: number, style: Form['dates']): string {
  const iso = new Date(days * 86_400_000).toISOString().slice(0, 10)
  const [year, month, day] = iso.split('-')
  return {
    iso,
    'day first': `${day}/${month}/${year}`,
    dotted: `${day}.${month}.${year}`,
    'month first': `${+month}/${+day}/${year}`,
    named: `${day}-${MONTHS[+month - 1]}-${year}`,
    'named first': `${MONTHS[+month - 1]} ${+day}, ${year}`,
  }[style]
}

function numberText(name: Name, value: number, form: Form): string {
  if (name === 'filed') return dateText(value, form.dates)
  let text = String(value)
  if (name === 'share' && form.percent) text = `${(value * 100).toFixed(1)}%`
  if (name === 'amount' && form.currency) {
    text = value.toLocaleString('en-US', { style: 'currency', currency: 'USD' })
  }
  return form.dialect[1] === '.' ? text : text.replace(/[.,]/g, (mark) => ',.'[+(mark === ',')])
}

function cased(word: string, { letters }: Form, row = 0): string {
  if (letters === 'upper' || (letters === 'mixed' && row % 3 === 1)) return word.toUpperCase()
  return letters === 'lower' ? word.toLowerCase() : word
}

function cellText(name: Name, value: Claim[Name], form: Form, row: number): string {
  if (typeof value === 'number') return numberText(name, value, form)
  if (value !== null) return name === 'claim_id' ? String(value) : cased(String(value), form, row)
  // Among words, NULL and #N/A are documented to be values.
  return name === 'city' && form.missing.length > 2 ? '' : form.missing
}

const textRows = (claims: Claim[], form: Form): string[][] =>
  claims.map((claim, row) => form.order.map((name) => cellText(name, claim[name], form, row)))

const totalOf = (claims: Claim[]): number =>
  +claims.reduce((sum, { amount }) => sum + (amount ?? 0), 0).toFixed(2)

function delimited(claims: Claim[], form: Form): string[] {
  const separator = form.dialect[0]
  const total: Partial<Record<Name, string>> = {
    claim_id: 'Total',
    amount: numberText('amount', totalOf(claims), form),
  }
  return [
    ...(form.title ? [['Claims of the year'], []] : []),
    form.order,
    ...textRows(claims, form),
    ...(form.totals ? [form.order.map((name) => total[name] ?? '')] : []),
  ].map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator))
}

/** The formats with a header of types have one way to write a number and a gap. */
const strict = (form: Form): Form => ({
  ...PLAIN,
  order: form.order,
  missing: '?',
  letters: form.letters === 'mixed' ? 'as is' : form.letters,
})

function valuesOf(name: Name, form: Form): string[] | undefined {
  const lists: Partial<Record<Name, string[]>> = {
    city: CITIES,
    urgent: ['true', 'false'],
    class: LABELS,
  }
  return lists[name]?.map((value) => cased(value, form))
}

function attributed(claims: Claim[], given: Form): string[] {
  const isArff = given.format === 'arff'
  const isDayFirst = isArff && given.dates === 'day first'
  const form = { ...strict(given), dates: isDayFirst ? given.dates : PLAIN.dates }
  const quote = (cell: string): string => (isArff && cell.includes(' ') ? `'${cell}'` : cell)
  const typeOf = (name: Name): string => {
    if (name === 'claim_id') return isArff ? 'string' : `{${claims.map((one) => one[name]).join()}}`
    if (name === 'filed' && isArff) return `date "${isDayFirst ? 'dd/MM/yyyy' : 'yyyy-MM-dd'}"`
    const values = valuesOf(name, form)
    return values ? `{${values.map(quote).join(', ')}}` : 'real'
  }
  // KEEL has no dates, so it holds their days.
  const rows = textRows(claims, form).map((cells, row) =>
    isArff ? cells : cells.with(form.order.indexOf('filed'), String(claims[row].filed ?? '<null>')),
  )
  const inputs = form.order.filter((name) => name !== 'class' && name !== 'claim_id')
  return [
    '@relation claims',
    ...form.order.map((name) => `@attribute ${name} ${typeOf(name)}`),
    ...(isArff ? [] : [`@inputs ${inputs.join(', ')}`, '@outputs class']),
    '@data',
    ...rows.map((cells) => cells.map(quote).join(isArff ? ',' : ', ')),
  ]
}

function declaredNames(form: Form): string[] {
  const kinds: Partial<Record<Name, string>> = { claim_id: 'label', filed: 'date' }
  const kindOf = (name: Name): string =>
    valuesOf(name, form)?.join(', ') ?? kinds[name] ?? 'continuous'
  return ['class.', '', ...form.order.map((name) => `${name}: ${kindOf(name)}.`)]
}

function orange(claims: Claim[], form: Form): string[] {
  const types: Partial<Record<Name, string>> = { claim_id: 'string', filed: 'time' }
  const roles: Partial<Record<Name, string>> = { claim_id: 'meta', class: 'class' }
  return [
    form.order,
    form.order.map((name) => types[name] ?? (NUMBERS.includes(name) ? 'continuous' : 'discrete')),
    form.order.map((name) => roles[name] ?? ''),
    ...textRows(claims, form),
  ].map((row) => row.join('\t'))
}

function workbook(claims: Claim[], form: Form): Uint8Array {
  const shown: Partial<Record<Name, string>> = {
    filed: form.dates === 'iso' ? 'yyyy-mm-dd' : 'm/d/yy',
    amount: form.currency ? '"$"#,##0.00' : undefined,
    share: form.percent ? '0.0%' : undefined,
  }
  const cell = (name: Name, value: Claim[Name], row: number): CellObject | string | null => {
    if (typeof value === 'boolean') return { t: 'b', v: value }
    if (typeof value === 'number') {
      return { t: 'n', v: name === 'filed' ? value + EXCEL_DAYS_TO_1970 : value, z: shown[name] }
    }
    if (value === null && form.missing === '#N/A') return { t: 'e', v: 0x2a }
    return cellText(name, value, form, row) || null
  }
  const total: Partial<Claim> = { claim_id: 'Total', amount: totalOf(claims) }
  const sheet = utils.aoa_to_sheet([
    ...(form.title ? [['Claims of the year'], []] : []),
    form.order,
    ...claims.map((claim, row) => form.order.map((name) => cell(name, claim[name], row))),
    ...(form.totals ? [form.order.map((name) => total[name] ?? null)] : []),
  ])
  return workbookOf({ Claims: sheet }, form.format === 'xls' ? 'biff8' : 'xlsx')
}

function unwrapped(claims: Claim[], form: Form): Files {
  const [encoding, mark] = form.encoding.split(' ')
  const saved = (lines: string[]): Uint8Array =>
    iconv.encode([...lines, ''].join(form.lineEnd), encoding, { addBOM: mark !== undefined })
  switch (form.format) {
    case 'csv':
      return { 'claims.csv': saved(delimited(claims, form)) }
    case 'arff':
      return { 'claims.arff': saved(attributed(claims, form)) }
    case 'keel':
      return { 'claims.dat': saved(attributed(claims, form)) }
    case 'orange':
      return { 'claims.tab': saved(orange(claims, strict(form))) }
    case 'names':
      return {
        'claims.data': saved(textRows(claims, strict(form)).map((row) => row.join(', '))),
        'claims.names': saved(declaredNames(strict(form))),
      }
    default:
      return { [`claims.${form.format}`]: workbook(claims, form) }
  }
}

export function wrapped(files: Files, wrapper: Form['wrapper']): Files {
  if (wrapper === 'none') return files
  if (wrapper === 'zip') return { 'claims.zip': zipOf(files) }
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${name}.gz`, gzipSync(bytesOf(content))]),
  )
}

/** The files of one folder, of which the first is the one to open. */
export function filesOf(claims: Claim[], form: Form): Files {
  return wrapped(unwrapped(claims, form), form.wrapper)
}
