// One method in words. Whatever is added to a pipeline is to be described here.
import type { Declaration, ParameterValue } from '#core/base/declaration'
import { cite, groupsOf, named, prose, type Run } from '#core/base/prose'
import { joinedByAnd } from '#core/base/text'
import { declaredSteps, learnerOf, settingsOf, usualName } from '#core/experiment/preset/steps'
import type { Method, Step } from '#core/experiment/preset/types'
import { thresholdSetting } from '../wording/selection'
import { describeSetting, takesEffect } from './setup-settings'

/** A setting in which the experiment's methods differ. The threshold counts as the learner's. */
export interface Choice {
  /** The step's position in the pipeline. */
  step: number
  key: string
  values: ParameterValue[]
}

/** A method, or several that differ in one choice, which then has a value for each. */
export interface Family {
  methods: Method[]
  choices: Choice[]
}

/** The keys that have an effect in some of these uses of one sampler or learner. */
export function settingKeys(
  declaration: Declaration,
  uses: Step[],
): { shared: string[]; varied: string[] } {
  const keys = Object.keys(settingsOf(uses[0]))
  const valueCount = (key: string): number =>
    groupsOf(
      uses.filter((step) => takesEffect(declaration, step, key)),
      (step) => step[key],
    ).length
  return {
    shared: keys.filter((key) => valueCount(key) === 1),
    varied: keys.filter((key) => valueCount(key) > 1),
  }
}

/** A number, or words to follow "a threshold". */
export function thresholdOf({ learner, threshold }: Method): number | string {
  return learnerOf(learner).decidesForItself ? 'of its own choosing' : thresholdSetting(threshold)
}

/** What sets a method apart from the others that use its samplers or its learner. */
export function choicesOf(method: Method, all: Method[]): Choice[] {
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
export class MethodWriter {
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
export function nameTag(method: Method): string {
  const [[, first]] = declaredSteps(method)
  const isPlain = method.samplers.length === 1 && method.name === first.label
  return isPlain || method.name === usualName(method) ? '' : ` (${named(method.name)})`
}
