import { expect, test } from 'vitest'
import { inControlWords } from '../../../renderer/control-wording'

test.each([
  ['"id" counts up. Leave it out with --ignore 12.', '"id" counts up. Leave it out.'],
  ['"y" looks likelier: --class 3.', '"y" looks likelier.'],
  ['Choose another class column (--class).', 'Choose another class column on the Data screen.'],
  ['Give --header or --no-header.', 'Set “Header: First row” or “Header: None”.'],
  ['Write them alike, or give --decimal.', 'Write them alike, or set “Decimal mark”.'],
  ['--decimal point confirms that', '“Decimal mark: Point” confirms that'],
  ['It is read. --ignore leaves one out.', 'It is read. The role “Ignored” leaves one out.'],
  ['a: set --encoding.\nb: set --sheet.', 'a: set “Encoding”.\nb: set “Sheet”.'],
])('names the control in: %s', (message, shown) => {
  expect(inControlWords(message)).toBe(shown)
})

test.each(['Column "a \\" --class b" is empty.', 'old --class.csv: no rows.', 'Use --db FILE.'])(
  'leaves alone: %s',
  (message) => expect(inControlWords(message)).toBe(message),
)
