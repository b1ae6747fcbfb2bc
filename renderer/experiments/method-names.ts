// A method's name heads its results, so it must stay true as the method is edited.
import { allows, describeValue, isPerClass } from '#core/base/declaration'
import { distinctNames } from '#core/base/text'
import { declaredSteps, usualName } from '#core/experiment/preset/steps'
import { statedValue } from '#core/experiment/preset/sweep'
import type { Method, Step } from '#core/experiment/preset/types'
import { reconciled, variablesOf, variationOf, variationsAt, type Variable } from './variations'

export interface NameContext {
  /** The methods of the built-in presets, whose names the user did not write. */
  builtIn: Method[]
  /** The preset's other methods. */
  others: Method[]
}

const COPY_NUMBER = / \(\d+\)$/

const stepsOf = ({ samplers, learner }: Method): Step[] => [...samplers, learner]
const stepsName = ({ samplers, learner }: Method): string =>
  usualName({ samplers, learner, threshold: 0 })

/** Where the name gives this parameter's value: "γ=2", or "γ tuned". */
function statementOf(name: string, label: string): string | undefined {
  return statedValue(label).exec(name)?.[0] ?? [`${label} tuned`].find((own) => name.includes(own))
}

function statementsIn(method: Method): string[] {
  return variablesOf(method).flatMap(({ label }) => statementOf(method.name, label) ?? [])
}

/** Such as " (calibrated)". A name that says what is tuned need not say so again. */
function traitsOf(method: Method): string {
  const saysTuned = statementsIn(method).some((statement) => statement.endsWith(' tuned'))
  return usualName(saysTuned ? { ...method, tune: undefined } : method).slice(
    stepsName(method).length,
  )
}

function without(name: string, part: string): string {
  const at = name.indexOf(part)
  return (name.slice(0, at).replace(/,? *$/, '') + name.slice(at + part.length)).trim()
}

/** The name without its values, traits and copy number: "Focal" of "Focal γ=2 (calibrated) (2)". */
function stemOf(method: Method): string {
  const name = method.name.replace(COPY_NUMBER, '').replace(traitsOf(method), '')
  return statementsIn(method).reduce(without, name)
}

/**
 * Whether a built-in method's name is true of this method. Built-in names are told apart by the
 * parameters in which their methods differ, so those must be equal unless the name states them.
 */
function fits(model: Method, method: Method, builtIn: Method[]): boolean {
  if (stepsName(model) !== stepsName(method)) return false
  const [modelSteps, allSteps] = [stepsOf(model), builtIn.flatMap(stepsOf)]
  return declaredSteps(method).every(([step, { parameters }], position) =>
    Object.entries(parameters).every(([key, { label }]) => {
      const value = modelSteps[position][key]
      const isTelling = allSteps.some((other) => other.id === step.id && other[key] !== value)
      if (statementOf(model.name, label)) return statementOf(method.name, label) !== undefined
      return !isTelling || (step[key] === value && !variationsAt(method, position)[key])
    }),
  )
}

/** The stems that Ballast itself gives to such a method. */
function automaticStems(method: Method, builtIn: Method[]): string[] {
  return [stepsName(method), ...builtIn.filter((model) => fits(model, method, builtIn)).map(stemOf)]
}

/** It is judged from the name alone, so it holds for copies and for saved and imported presets. */
export function hasAutomaticName(method: Method, builtIn: Method[]): boolean {
  return automaticStems(method, builtIn).includes(stemOf(method))
}

/** Undefined while what is typed is no value. */
function statement(method: Method, variable: Variable): string | undefined {
  const { label, address, parameter, value } = variable
  if (variationOf(method, address)?.kind === 'tuned') return `${label} tuned`
  if (!allows(parameter, value)) return undefined
  return `${label}=${isPerClass(value) ? 'per-class' : describeValue(value)}`
}

/** Whoever wrote the name, a value that it states follows its parameter, and goes with it. */
function restated(before: Method, after: Method): string {
  let { name } = before
  for (const variable of variablesOf(before)) {
    const stated = statementOf(name, variable.label)
    if (!stated) continue
    const kept = variablesOf(after).find(({ label }) => label === variable.label)
    const now = kept && statement(after, kept)
    if (!kept) name = without(name, stated)
    else if (now && now !== statement(before, variable)) name = name.replace(stated, () => now)
  }
  return name || usualName(after)
}

export function withUniqueName(method: Method, others: Method[]): Method {
  const taken = others.map(({ name }) => name)
  const name = taken.includes(method.name) ? method.name.replace(COPY_NUMBER, '') : method.name
  return { ...method, name: distinctNames([...taken, name])[others.length] }
}

/** The method with these changes. A name that the user did not write follows them. */
export function withPipeline(
  method: Method,
  changes: Partial<Method>,
  { builtIn, others }: NameContext,
): Method {
  const edited = reconciled(method, { ...method, ...changes })
  const changed = { ...edited, name: restated(method, edited) }
  if (!hasAutomaticName(method, builtIn)) return changed
  const stem = automaticStems(changed, builtIn).find((own) => own === stemOf(method))
  const stated = `${stem ?? stepsName(changed)} ${statementsIn(changed).join(', ')}`.trim()
  const name = stated + traitsOf(changed)
  const isSame = name === method.name.replace(COPY_NUMBER, '')
  return isSame ? changed : withUniqueName({ ...changed, name }, others)
}
