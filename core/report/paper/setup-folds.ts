// How the instances were really split, which each data set's roles have a say in.
import { groupsOf, named, prose, separated, spelled, type Phrase } from '#core/base/prose'
import { capitalised, joinedByAnd } from '#core/base/text'
import type { Scheme } from '#core/experiment/plan/scheme'
import { validationKind } from '#core/experiment/validation/catalogue'
import type { Origin } from '../origin'

const namesOf = (origins: Origin[]): string =>
  joinedByAnd(origins.map(({ dataset }) => named(dataset)))

function repetition(repeats: number): string {
  if (repeats === 1) return ''
  return `, repeated ${repeats === 2 ? 'twice' : `${spelled(repeats)} times`}`
}

function estimator(scheme: Scheme): Phrase {
  const { validation, time } = scheme
  const isFixed = validation.kind === 'predefined' || time !== null
  const repeated = repetition(validation.repeats)
  const where = repeated && isFixed ? ' on the same partitions' : ''
  return prose`${validationKind(validation).inPaper(validation, scheme)}${repeated}${where}`
}

/** To follow "estimated with". */
export function estimators(origins: Origin[]): Phrase {
  const groups = groupsOf(origins, ({ scheme }) => estimator(scheme))
  if (groups.length === 1) return estimator(origins[0].scheme)
  const phrases = groups.map((own) => prose`${estimator(own[0].scheme)} on ${namesOf(own)}`)
  return separated(phrases, '; with ', '; and with ')
}

function timeRule({ time, validation }: Scheme): string {
  return time === null ? '' : validationKind(validation).timeRule(validation, named(time))
}

/** Given folds are never changed, so there only the inner splits keep these together. */
function keptRule(what: string, { validation, time }: Scheme): string {
  if (validation.kind === 'predefined')
    return `${what} were kept together in any split within a training set`
  return time === null
    ? `${what} were kept on one side of every split`
    : `${what} were never both trained on and tested in one split`
}

function groupRule(scheme: Scheme): string {
  const { group } = scheme
  if (!group) return ''
  const shared = group.byStem ? 'start' : 'value'
  return keptRule(`instances with the same ${shared} of ${named(group.column)}`, scheme)
}

function copyRule(scheme: Scheme): string {
  return scheme.validation.duplicates === 'together'
    ? keptRule('duplicate instances (those with equal attribute values)', scheme)
    : ''
}

/** What was kept apart. Data sets that were treated alike share a sentence. */
export function splitRules(origins: Origin[]): string[] {
  return [timeRule, groupRule, copyRule].flatMap((rule) =>
    groupsOf(origins, ({ scheme }) => rule(scheme)).flatMap((own) => {
      const words = rule(own[0].scheme)
      if (words === '') return []
      return own.length === origins.length
        ? `${capitalised(words)}.`
        : `In ${namesOf(own)}, ${words}.`
    }),
  )
}

/** How the splits within a training set are drawn: the word that goes before "cross-validation". */
export function innerKind(origins: Origin[]): string {
  const kinds = origins.map(({ scheme: { time, group, validation } }) => {
    if (time !== null) return 'time-ordered'
    return group || validation.duplicates === 'together' ? 'grouped' : 'stratified'
  })
  const [first, ...others] = new Set(kinds)
  return others.length === 0
    ? first
    : `${first} (or, as the data set required, ${others.join(' or ')})`
}
