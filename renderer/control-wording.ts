// The readers' advice names the command's flags. In the window it has to name the controls.

/** A phrase comes before any shorter one that it starts with. */
const WORDINGS: [flag: string, control: string][] = [
  ['--class and --ignore', '“With no header, leave out”'],
  ['--class', '“Class column”'],
  ['--ignore names', 'the list of columns to leave out names'],
  ['--ignore', 'the role “Ignored”'],
  ['--positive and --negative', '“Positive” and “Negative”'],
  ['--positive', '“Positive class”'],
  ['--numeric', '“Numeric”'],
  ['--nominal', '“Nominal”'],
  ['--missing NA', 'NA under “Also read as missing”'],
  ['--missing', '“Also read as missing”'],
  ['--decimal comma', '“Decimal mark: Comma”'],
  ['--decimal point', '“Decimal mark: Point”'],
  ['--decimal', '“Decimal mark”'],
  ['--header', '“Header: First row”'],
  ['--no-header', '“Header: None”'],
  ['--encoding', '“Encoding”'],
  ['--separator', '“Separator”'],
  ['--sheet', '“Sheet”'],
  ['--skip', '“Lines to skip”'],
]
const CONTROLS = new Map(WORDINGS)
const FLAG = new RegExp(
  `(?<=^|[ (])(?:${[...CONTROLS.keys()].join('|')})(?=[ ,;)]|\\.?$|\\.\\s)`,
  'gm',
)
/** What `quoted` wrote is the user's own text. */
const QUOTED = /("(?:[^"\\]|\\.)*")/

function reword(text: string): string {
  return text
    .replace(/ with --ignore \d+/g, '')
    .replace(/: --class \d+/g, '')
    .replace(/ \(--(?:class|positive)\)/g, ' on the Data screen')
    .replace(/Give (?=--)/g, 'Set ')
    .replace(/give (?=--)/g, 'set ')
    .replace(FLAG, (flag) => CONTROLS.get(flag) ?? flag)
    .replace(/\. the (?=role “)/g, '. The ')
}

export function inControlWords(message: string): string {
  return message
    .split(QUOTED)
    .map((part, position) => (position % 2 === 0 ? reword(part) : part))
    .join('')
}
