// What a file's name says. This file imports no reader, so that any process can use it.

const TABLE_EXTENSIONS = [
  ...['.dat', '.arff', '.csv', '.tsv', '.tab', '.data', '.test'],
  ...['.libsvm', '.svm', '.xlsx', '.xlsm', '.xls'],
]

export const DATA_EXTENSIONS = [...TABLE_EXTENSIONS, '.txt', '.zip', '.gz']

const COMPANION_EXTENSIONS = new Set(
  [
    'names c45-names info doc docx odt pdf rtf md rst html htm tex bib log ppt pptx',
    'json yaml yml toml xml ini cfg db db-wal db-shm sqlite sqlite3 ballast part bak tmp',
    'py ipynb r m js mjs ts java jar c h cpp sh bat sql css svg eps png jpg jpeg gif',
  ].flatMap((kinds) => kinds.split(' ').map((kind) => `.${kind}`)),
)
const COMPANION_NAME = /^(read_?me|licen[cs]e|copying|changelog)(?![a-z])|^index$|[-_.]names\.txt$/i

export function withoutGzip(name: string): string {
  return name.replace(/(?<=.)\.gz$/i, '')
}

function extensionOf(name: string): string {
  return /(?<=.)\.[^.]*$/.exec(name)?.[0].toLowerCase() ?? ''
}

/** The name less its extension and any .gz. A table that is zipped as a.csv.zip is also a. */
export function stemOf(fileName: string): string {
  const name = withoutGzip(fileName)
  const extension = extensionOf(name)
  const stem = name.slice(0, name.length - extension.length)
  return extension === '.zip' && DATA_EXTENSIONS.includes(extensionOf(stem)) ? stemOf(stem) : stem
}

/** What systems and tools leave in folders. Excel's lock files start with ~$. */
export function isHidden(name: string): boolean {
  return /^(\.|~\$|(__MACOSX|__pycache__|node_modules|Thumbs\.db)$)/.test(name)
}

/** `unknown` leaves it to the content. */
export function roleByName(fileName: string): 'table' | 'companion' | 'unknown' {
  const name = withoutGzip(fileName)
  const extension = extensionOf(name)
  // A name such as license_plates.csv only starts like a companion's.
  if (TABLE_EXTENSIONS.includes(extension))
    return /^read_?me\.\w+$/i.test(name) ? 'companion' : 'table'
  return COMPANION_NAME.test(name) || COMPANION_EXTENSIONS.has(extension) ? 'companion' : 'unknown'
}

/** A name such as glass2-5-1tra.dat, iris-10dobscv-3tst.dat or iris-5x2-1tra.dat. */
export interface PartitionName {
  /** The name of the whole data set: glass2. */
  whole: string
  /** What the files of one set have in common: glass2-5. */
  prefix: string
  folds: number
  isFiveByTwo: boolean
  fold: number
  part: 'tra' | 'tst'
}

const PARTITION = /^((.+)-([1-9]\d{0,3})(dobscv|(?<=-5)x2)?)-(\d{1,4})(tra|tst)\.\w+$/i

export function partitionName(name: string): PartitionName | undefined {
  const match = PARTITION.exec(withoutGzip(name))
  if (!match || roleByName(name) === 'companion') return undefined
  const [, prefix, whole, folds, scheme = '', fold, part] = match
  return {
    whole,
    prefix,
    folds: Number(folds),
    isFiveByTwo: scheme.toLowerCase() === 'x2',
    fold: Number(fold),
    part: part.toLowerCase() === 'tra' ? 'tra' : 'tst',
  }
}

/** Partitions that share a folder with other data are addressed as if they had one of their own. */
export function foldSetName(prefix: string, taken: ReadonlySet<string>): string {
  let name = `${prefix}-fold`
  while (taken.has(name)) name += 's'
  return name
}

export function isFoldSetName(name: string): boolean {
  return /.-folds*$/.test(name)
}
