// What must be said with any result: its class column, the validation really used, and its cautions.
import type { Finding } from '#core/base/findings/finding'
import { capitalised, counted, inQuotes, joinedByAnd } from '#core/base/text'
import { cautionsOn } from '#core/experiment/plan/fold-findings'
import type { ExperimentResults } from '#core/experiment/results/types'
import { schemeOn, type Scheme } from '#core/experiment/plan/scheme'
import { factsOf } from './wording/findings'
import { describeFolds, describeScheme, keptInOneFold } from './wording/schemes'

export interface Origin {
  dataset: string
  className: string
  scheme: Scheme
  cautions: Finding[]
}

export type Sourced = Pick<ExperimentResults, 'preset' | 'datasets' | 'cells'>

/** More data sets than this are counted where they are simply the rest. */
const MOST_NAMED_OTHERS = 3

/** Of the data sets at these positions, or of all. */
export function originsOf(results: Sourced, datasets = [...results.datasets.keys()]): Origin[] {
  return datasets.map((at) => {
    const { name, summary } = results.datasets[at]
    return {
      dataset: name,
      className: summary.className,
      scheme: schemeOn(results.preset.validation, summary),
      cautions: cautionsOn(results, at),
    }
  })
}

const namesOf = (origins: Origin[]): string => joinedByAnd(origins.map(({ dataset }) => dataset))

/** "A", or "A for iris and wine, and B for the other 20 data sets". */
export function byDataset(origins: Origin[], describe: (origin: Origin) => string): string {
  const groups = [...Map.groupBy(origins, describe)].sort(([, a], [, b]) => a.length - b.length)
  if (groups.length === 1) return groups[0][0]
  const phrases = groups.map(([words, own], at) => {
    const isRest = at === groups.length - 1 && own.length > MOST_NAMED_OTHERS
    return `${words} for ${isRest ? `the other ${own.length} data sets` : namesOf(own)}`
  })
  return phrases.join(phrases.length > 2 ? '; ' : ', and ')
}

const distinct = (origins: Origin[], describe: (scheme: Scheme) => string): string[] => [
  ...new Set(origins.map(({ scheme }) => describe(scheme))),
]

/** What the data sets' validations share, to follow "under". `validationNotes` tell the rest. */
export function sharedValidation(origins: Origin[]): string {
  const [whole, folds] = [describeScheme, describeFolds].map((words) => distinct(origins, words))
  if (whole.length === 1) return whole[0]
  return folds.length === 1 ? folds[0] : `${counted(folds.length, 'kind')} of validation`
}

/** Which data sets differ from `sharedValidation`, and how. */
function validationNotes(origins: Origin[]): string[] {
  if (distinct(origins, describeScheme).length < 2) return []
  const kept = origins.flatMap((origin) =>
    keptInOneFold(origin.scheme).map((what) => ({ what, origin })),
  )
  const folds = byDataset(origins, ({ scheme }) => describeFolds(scheme))
  return [
    ...(distinct(origins, describeFolds).length > 1 ? [`The validation is ${folds}.`] : []),
    ...Array.from(Map.groupBy(kept, ({ what }) => what)).map(([what, own]) => {
      const isAll = own.length === origins.length
      const where = isAll ? 'every data set' : namesOf(own.map(({ origin }) => origin))
      return `${capitalised(what)} are kept together for ${where}.`
    }),
  ]
}

function classSentence(origins: Origin[]): string {
  return `The class column is ${byDataset(origins, ({ className }) => inQuotes(className))}.`
}

/** To go with a caption that has the `sharedValidation`. */
export function originNotes(origins: Origin[]): string[] {
  return [...validationNotes(origins), classSentence(origins)]
}

/** The class column and the validation, where no caption is beside them. */
export function originLine(origins: Origin[]): string {
  const isShared = distinct(origins, describeFolds).length === 1
  const opening = isShared ? [`${capitalised(sharedValidation(origins))}.`] : []
  return [...opening, ...originNotes(origins)].join(' ')
}

/** A paragraph for each data set that has any. */
export function cautionParagraphs(origins: Pick<Origin, 'dataset' | 'cautions'>[]): string[] {
  return origins
    .filter(({ cautions }) => cautions.length > 0)
    .map(({ dataset, cautions }) => `Caution for ${dataset}: ${factsOf(cautions)}`)
}
