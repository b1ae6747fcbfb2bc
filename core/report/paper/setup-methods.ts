// All the methods in words: first what each is, then the settings that they share.
import {
  amount,
  groupsOf,
  named,
  paragraph,
  prose,
  series,
  spelled,
  type Paragraph,
  type Phrase,
} from '#core/base/prose'
import { capitalised, joinedByAnd } from '#core/base/text'
import { declaredSteps } from '#core/experiment/preset/steps'
import type { Method } from '#core/experiment/preset/types'
import type { ShownMethod } from '#core/experiment/results/types'
import { choicesOf, MethodWriter, nameTag, settingKeys, type Family } from './setup-method'
import { describeSetting, takesEffect } from './setup-settings'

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

/** Settings that mean the same in every sampler and learner that has them. */
const GENERAL_KEYS = ['ratio', 'scale', 'classes', 'rule', 'criterion']

/** The settings that all uses of a sampler or learner have in common. */
export function settingsParagraph(methods: ShownMethod[]): Paragraph {
  const steps = methods.filter(isBuiltIn).flatMap(declaredSteps)
  const parts = groupsOf(steps, ([{ id }]) => id).map((group) => {
    const [[, declaration]] = group
    const uses = group.map(([step]) => step)
    const settings = settingKeys(declaration, uses).shared.flatMap((key) => {
      const step = uses.find((use) => takesEffect(declaration, use, key)) ?? uses[0]
      const { unremarkable, default: usual } = declaration.parameters[key]
      if (step[key] === unremarkable && step[key] === usual) return []
      return { key, text: describeSetting(declaration, key, [step[key]]) }
    })
    return { declaration, settings }
  })
  const general = GENERAL_KEYS.flatMap((key) => {
    const texts = parts
      .filter(({ declaration }) => key in declaration.parameters)
      .map(({ settings }) => settings.find((setting) => setting.key === key)?.text)
    return texts.length > 2 && new Set(texts).size === 1 ? (texts[0] ?? []) : []
  })
  const own = parts
    .map(({ declaration, settings }) => ({
      noun: declaration.inText?.replace(/^an? /, 'the ') ?? declaration.label,
      texts: settings.map(({ text }) => text).filter((text) => !general.includes(text)),
    }))
    .filter(({ texts }) => texts.length > 0)
  return paragraph([
    general.length > 0 ? `Wherever they apply, we used ${joinedByAnd(general)}.` : '',
    ...groupsOf(own, ({ texts }) => texts).map(
      (group) =>
        `${capitalised(joinedByAnd(group.map(({ noun }) => noun)))} used ${joinedByAnd(group[0].texts)}.`,
    ),
  ])
}
