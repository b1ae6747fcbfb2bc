// How the instances were really split, which each data set's roles have a say in.
import { grouped, capitalised, joinedByAnd } from '#core/base/text'
import type { Origin } from '../origin'
import type { Scheme } from '#core/experiment/plan/scheme'
import { groupsOf, named, spelled } from '#core/base/prose'

const namesOf = (origins: Origin[]): string =>
  joinedByAnd(origins.map(({ dataset }) => named(dataset)))

function repetition(repeats: number): string {
  if (repeats === 1) return ''
  return `, repeated ${repeats === 2 ? 'twice' : `${spelled(repeats)} times`}`
}

function givenFolds({ given, folds, testFile, foldColumn }: Scheme): string {
  if (given?.source === 'test-file') {
    return `the separate test file ${named(testFile ?? '')}, which held ${grouped(given.testRows)} of the instances`
  }
  if (given?.source === 'fold-column') {
    const column = `the column ${named(foldColumn ?? '')}`
    return folds === 1
      ? `the hold-out that ${column} marks`
      : `the ${spelled(folds)} folds that ${column} gives`
  }
  const size = given && given.repeats > 1 ? `${given.repeats}×${folds} cross-validation ` : ''
  return `the ${size}partitions published with the data`
}

function estimator(scheme: Scheme): string {
  const { validation, time } = scheme
  const repeated = repetition(validation.repeats)
  const onSame = repeated && `${repeated} on the same partitions`
  if (validation.kind === 'predefined') return givenFolds(scheme) + onSame
  if (validation.kind === 'stratified') {
    return time === null
      ? `stratified ${validation.folds}-fold cross-validation${repeated}`
      : `time-ordered ${validation.folds}-fold validation${onSame}`
  }
  const share = `${Number((validation.testShare * 100).toPrecision(6))}% of the instances`
  return time === null
    ? `a stratified hold-out of ${share}${repeated}`
    : `a hold-out of the latest ${share}${onSame}`
}

/** To follow "estimated with". */
export function estimators(origins: Origin[]): string {
  const groups = groupsOf(origins, ({ scheme }) => estimator(scheme))
  if (groups.length === 1) return estimator(origins[0].scheme)
  const phrases = groups.map((own) => `${estimator(own[0].scheme)} on ${namesOf(own)}`)
  return `${phrases.slice(0, -1).join('; with ')}; and with ${phrases.at(-1)}`
}

function timeRule({ time, validation }: Scheme): string {
  if (time === null) return ''
  const ordered = `the instances were ordered by ${named(time)}`
  if (validation.kind === 'predefined')
    return `any split within a training set followed ${named(time)} in time`
  return validation.kind === 'holdout'
    ? `${ordered}, so that the model was fitted on earlier instances alone`
    : `${ordered} and cut into ${spelled(validation.folds + 1)} blocks, and each block but the first was tested by a model fitted on the earlier ones`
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
