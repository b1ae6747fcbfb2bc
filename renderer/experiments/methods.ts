// Making and describing the parts of a preset, from the declarations.
import {
  defaultSettings,
  describeValue,
  type Declaration,
  type Parameter,
  type ParameterValue,
} from '#core/base/declaration'
import { distinctNames } from '#core/base/text'
import { parsePreset } from '#core/experiment/preset/parse'
import { declaredSteps, usualName } from '#core/experiment/preset/steps'
import { statedValue, THRESHOLD_ADDRESS } from '#core/experiment/preset/sweep'
import type { Method, Preset, Step } from '#core/experiment/preset/types'
import { DEFAULT_VALIDATION, VALIDATION_PARAMETERS } from '#core/experiment/preset/validation'
import { candidatesText, thresholdText } from '#core/report/wording/selection'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { metricById } from '#core/metrics/catalogue'
import { reconciled, variationOf, variationsAt, type Variation } from './variations'

const { seed, threshold } = VALIDATION_PARAMETERS

export function newStep(declaration: Declaration): Step {
  return { ...defaultSettings(declaration), id: declaration.id }
}

export function newMethod(): Method {
  const pipeline = { samplers: [], learner: newStep(LEARNERS[0]), threshold: threshold.default }
  return { name: usualName(pipeline), ...pipeline }
}

export function newPreset(): Preset {
  return {
    version: 1,
    name: 'Untitled',
    description: '',
    datasets: [],
    validation: { ...DEFAULT_VALIDATION },
    seed: seed.default,
    methods: [newMethod()],
  }
}

export function withUniqueName(method: Method, others: Method[]): Method {
  const names = distinctNames([...others, method].map(({ name }) => name))
  return { ...method, name: names[others.length] }
}

/** "Focal γ=2" must not head a row of results for another γ. */
function withGammaStated({ name, learner: { gamma }, tune }: Method): string {
  if (tune?.parameters.gamma) return name.replace(statedValue('γ'), 'γ tuned')
  if (typeof gamma !== 'number') return name
  return name
    .replace('γ tuned', `γ=${gamma}`)
    .replace(/(?<=γ ?= ?)-?\d+(\.\d+)?(e[+-]\d+)?/, String(gamma))
}

/** The name follows the pipeline until the user writes one. A γ that it states always follows. */
export function withPipeline(method: Method, changes: Partial<Method>): Method {
  const changed = reconciled(method, { ...method, ...changes })
  const gammaOf = ({ learner, tune }: Method): unknown =>
    tune?.parameters.gamma ? 'tuned' : learner.gamma
  if (gammaOf(changed) !== gammaOf(method)) changed.name = withGammaStated(changed)
  // A name that states a γ cannot stay on a learner that has none.
  if (changed.learner.gamma === undefined && /γ( ?=| tuned)/.test(method.name) && changes.learner) {
    return { ...changed, name: usualName(changed) }
  }
  const isUsual = method.name.replace(/ \(\d+\)$/, '') === usualName(method)
  const hasOtherSteps = usualName(changed) !== usualName(method)
  return isUsual && hasOtherSteps ? { ...changed, name: usualName(changed) } : changed
}

type Unnamed = Omit<Method, 'name'>

function describeVariation(label: string, { kind, candidates }: Variation): string {
  return `${label} ${kind} over ${candidatesText(candidates)}`
}

function describeDecision(method: Unnamed): string[] {
  const { tune, calibration, threshold: cut } = method
  const swept = variationOf(method, THRESHOLD_ADDRESS)
  const fixed = cut === threshold.default ? '' : `Threshold = ${thresholdText(cut)}`
  const chosen = typeof cut === 'object' ? `Threshold for ${thresholdText(cut)}` : fixed
  return [
    tune ? `Tuned for ${metricById(tune.metric).label}` : '',
    calibration ? `${calibration === 'platt' ? 'Platt' : 'Isotonic'} calibration` : '',
    swept ? describeVariation(threshold.label, swept) : chosen,
  ].filter(Boolean)
}

/** What the method does, whatever its name says: each step's first parameter and changed ones. */
export function describeSteps(method: Unnamed): string[] {
  const steps = declaredSteps(method).map(([step, { label, parameters }], position) => {
    const variations = variationsAt(method, position)
    const stated = Object.entries(parameters).flatMap(([key, parameter], at) => {
      const variation = variations[key]
      if (variation) return describeVariation(parameter.label, variation)
      const isShown = at === 0 || step[key] !== parameter.default
      return isShown ? `${parameter.label} = ${describeValue(step[key])}` : []
    })
    return stated.length > 0 ? `${label} (${stated.join(', ')})` : label
  })
  return [...steps, ...describeDecision(method)]
}

export function describeMethod(method: Unnamed): string {
  return describeSteps(method).join(' → ')
}

export function isValid(method: Method): boolean {
  try {
    parsePreset({ methods: [method] }, 'The method')
    return true
  } catch {
    return false
  }
}

/**
 * What was typed, as a number if it is one. Anything else stays text, so that the check refuses
 * it: a value is never rounded, clamped or guessed behind the user's back.
 */
export function readNumber(text: string): number | string {
  const isDecimal = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(text)
  return isDecimal && Number.isFinite(Number(text)) ? Number(text) : text
}

/** "a = 2; b = 5" as numbers by label. Anything else stays text, as in `readNumber`. */
function readPerClass(text: string): ParameterValue {
  const numbers = new Map<string, number>()
  for (const part of text.split(';').filter((piece) => piece.trim() !== '')) {
    // The last sign counts, since a label such as <=50K may hold one.
    const sign = part.lastIndexOf('=')
    const [label, number] = [part.slice(0, sign).trim(), readNumber(part.slice(sign + 1))]
    if (sign < 1 || typeof number === 'string' || numbers.has(label)) return text
    numbers.set(label, number)
  }
  return numbers.size > 0 ? Object.fromEntries(numbers) : text
}

export function readValue(parameter: Parameter, text: string): ParameterValue {
  return parameter.perClass && text.includes('=') ? readPerClass(text) : readNumber(text)
}

/** Values with commas between them, each a number or one of the parameter's choices. */
export function readValues(parameter: Parameter, text: string): ParameterValue[] {
  const pieces = text.split(',').map((piece) => piece.trim())
  return pieces
    .filter(Boolean)
    .map(
      (piece) =>
        parameter.choices?.find((choice) => describeValue(choice) === piece) ??
        readValue(parameter, piece),
    )
}

export function movedUp<Item>(items: Item[], index: number): Item[] {
  return items.toSpliced(index - 1, 2, items[index], items[index - 1])
}
