// What each method is, in words. Whatever is added to a pipeline is to be described here.
import type { ParameterValue } from '#core/base/declaration'
import {
  amount,
  cite,
  groupsOf,
  named,
  paragraph,
  prose,
  series,
  spelled,
  type Paragraph,
  type Phrase,
  type Run,
} from '#core/base/prose'
import { joinedByAnd } from '#core/base/text'
import { declaredSteps, learnerOf, usualName } from '#core/experiment/preset/steps'
import type { Method } from '#core/experiment/preset/types'
import type { ShownMethod } from '#core/experiment/results/types'
import { thresholdSetting } from '#core/report/wording/selection'
import { describeSetting, settingKeys, takesEffect } from './settings'

/** A setting in which the experiment's methods differ. The threshold counts as the learner's. */
interface Choice {
  /** The step's position in the pipeline. */
  step: number
  key: string
  values: ParameterValue[]
}

/** A method, or several that differ in one choice, which then has a value for each. */
interface Family {
  methods: Method[]
  choices: Choice[]
}

/** A number, or words to follow "a threshold". */
export function thresholdOf({ learner, threshold }: Method): number | string {
  return learnerOf(learner).decidesForItself ? 'of its own choosing' : thresholdSetting(threshold)
}

/** What sets a method apart from the others that use its samplers or its learner. */
function choicesOf(method: Method, all: Method[]): Choice[] {
  const steps = declaredSteps(method)
  const allSteps = all.flatMap(({ samplers, learner }) => [...samplers, learner])
  const choices = steps.flatMap(([own, declaration], step) =>
    settingKeys(
      declaration,
      allSteps.filter(({ id }) => id === own.id),
    )
      .varied.filter((key) => takesEffect(declaration, own, key))
      .map((key) => ({ step, key, values: [own[key]] })),
  )
  const own = thresholdOf(method)
  if (all.every((other) => thresholdOf(other) === own)) return choices
  return [...choices, { step: steps.length - 1, key: 'threshold', values: [own] }]
}

/** Puts steps into words, and cites each the first time. */
class MethodWriter {
  private readonly cited = new Set<string>()

  /** "a random forest [1] with 50 trees". */
  learner(family: Family): Run[] {
    return this.step(family, family.methods[0].samplers.length)
  }

  /** "SMOTE [2] followed by Tomek links [3]". Empty if there are none. */
  samplers(family: Family): Run[] {
    return family.methods[0].samplers.flatMap(
      (_, at) => prose`${at > 0 ? ' followed by ' : ''}${this.step(family, at)}`,
    )
  }

  whole(family: Family): Run[] {
    const learner = this.learner(family)
    const samplers = this.samplers(family)
    return samplers.length > 0 ? prose`${learner}, trained after ${samplers}` : learner
  }

  private step({ methods, choices }: Family, position: number): Run[] {
    const [, declaration] = declaredSteps(methods[0])[position]
    const { id, label, inText = label, references, adapted } = declaration
    const sources = this.cited.has(id) ? [] : cite(...references)
    this.cited.add(id)
    const credit = adapted && sources.length > 0 ? prose` (adapted from${sources})` : sources
    // The list of a sweep's values goes last, next to its "respectively".
    const settings = choices
      .filter(({ step }) => step === position)
      .toSorted((a, b) => a.values.length - b.values.length)
      .map(({ key, values }) => describeSetting(declaration, key, values))
    const own = settings.length > 0 ? ` with ${joinedByAnd(settings)}` : ''
    return prose`${inText}${credit}${own}`
  }
}

/** Its name in the tables, where that does not follow from its steps. */
function nameTag(method: Method): string {
  const [[, first]] = declaredSteps(method)
  const isPlain = method.samplers.length === 1 && method.name === first.label
  return isPlain || method.name === usualName(method) ? '' : ` (${named(method.name)})`
}

export const isBuiltIn = (method: ShownMethod): method is Method => !('imported' in method)
const namesOf = (methods: ShownMethod[]): string =>
  joinedByAnd(methods.map(({ name }) => named(name)))
const stepIds = ({ methods }: Family): string[] => declaredSteps(methods[0]).map(([{ id }]) => id)

/** The largest set of methods that differ in one number alone. */
function largestSweep(singles: Family[]): Family | undefined {
  const numbers = singles.flatMap((single) =>
    single.choices
      .filter(({ values }) => typeof values[0] === 'number')
      .map((swept) => ({ single, swept })),
  )
  const [members] = groupsOf(numbers, ({ single, swept }) => [
    stepIds(single),
    single.choices.map((choice) => (choice === swept ? { ...choice, values: [] } : choice)),
  ])
    .filter((group) => new Set(group.map(({ swept }) => swept.values[0])).size > 1)
    .sort((a, b) => b.length - a.length)
  if (!members) return undefined
  const values = members.flatMap(({ swept }) => swept.values)
  const [{ single, swept }] = members
  return {
    methods: members.flatMap((member) => member.single.methods),
    choices: single.choices.map((choice) => (choice === swept ? { ...choice, values } : choice)),
  }
}

function sortOut(methods: Method[]): { sweeps: Family[]; singles: Family[] } {
  let singles = methods.map((method) => ({
    methods: [method],
    choices: choicesOf(method, methods),
  }))
  const sweeps: Family[] = []
  for (let sweep = largestSweep(singles); sweep; sweep = largestSweep(singles)) {
    const taken = sweep.methods
    sweeps.push(sweep)
    singles = singles.filter((single) => !taken.includes(single.methods[0]))
  }
  return { sweeps, singles }
}

function learnerOnly({ methods, choices }: Family): unknown {
  const [{ learner, samplers, calibration, tune }] = methods
  const own = choices.filter(({ step }) => step === samplers.length)
  return [learner.id, calibration, tune, own.map(({ key, values }) => [key, values])]
}

function sharingLearner(group: Family[], writer: MethodWriter, total: number): Phrase {
  const subject =
    group.length === total
      ? 'They all'
      : `Of the ${spelled(total)} methods, ${spelled(group.length)}`
  const learner = writer.learner(group[0])
  const ways = group.map((family) => {
    const samplers = writer.samplers(family)
    const [method] = family.methods
    if (samplers.length > 0) return prose`${samplers}${nameTag(method)}`
    return `no resampling${/^no resampling$/i.test(method.name) ? '' : nameTag(method)}`
  })
  return prose`${subject} train ${learner} and differ in how the training data are resampled: ${series(ways)}.`
}

function builtInSentences(methods: Method[], total: number): Phrase[] {
  const writer = new MethodWriter()
  const { sweeps, singles } = sortOut(methods)
  const described = (family: Family): Phrase =>
    prose`${writer.whole(family)}${nameTag(family.methods[0])}`
  if (total === 1) return [prose`We evaluated ${described(singles[0])}.`]
  const opening = `We compared ${amount(total, 'method')}`
  const groups = groupsOf(singles, learnerOnly)
  const isShared = (group: Family[]): boolean =>
    groupsOf(group, (one) => [stepIds(one), one.choices]).length > 1
  const sentences = [
    ...sweeps.map(
      (sweep) => prose`${namesOf(sweep.methods)} use ${writer.whole(sweep)}, respectively.`,
    ),
    ...groups.filter(isShared).map((group) => sharingLearner(group, writer, total)),
  ]
  const rest = groups
    .filter((group) => !isShared(group))
    .flat()
    .map(described)
  if (rest.length === total) return [prose`${opening}: ${series(rest)}.`]
  const lead = sentences.length > 0 ? 'We also ran' : 'We ran'
  return [`${opening}.`, ...sentences, rest.length > 0 ? prose`${lead} ${series(rest)}.` : '']
}

function importedSentence(imported: ShownMethod[]): string {
  if (imported.length === 0) return ''
  const [was, its, it] =
    imported.length === 1 ? ['was', 'its', 'it was'] : ['were', 'their', 'they were']
  return `${namesOf(imported)} ${was} run outside Ballast and ${its} predictions imported; Ballast checked only that these cover exactly the same test instances, not how ${it} trained.`
}

export function methodsParagraph(methods: ShownMethod[]): Paragraph {
  return paragraph([
    ...builtInSentences(methods.filter(isBuiltIn), methods.length),
    importedSentence(methods.filter((method) => !isBuiltIn(method))),
  ])
}
