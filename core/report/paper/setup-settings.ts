// One setting in words, to follow "with" or "used".
import { isPerClass, type Declaration, type ParameterValue } from '#core/base/declaration'
import { named } from '#core/base/prose'
import { joinedByAnd } from '#core/base/text'
import { TUNED } from '#core/experiment/preset/addresses'
import type { Step } from '#core/experiment/preset/types'

/** "maximum depth", but "C" and "L2 penalty". */
export function labelInText(label: string): string {
  return label.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())
}

/** Whether the step's other settings let this one have any effect. */
export function takesEffect({ parameters }: Declaration, step: Step, key: string): boolean {
  const { unusedWith = {} } = parameters[key]
  return !Object.entries(unusedWith).some(([other, values]) => values.includes(step[other]))
}

/** Several values are those of several methods: "10, 50 and 100 trees". */
export function describeSetting(
  { parameters }: Declaration,
  key: string,
  values: ParameterValue[],
): string {
  const phrases = parameters[key]?.phrases ?? {}
  const label = labelInText(parameters[key]?.label ?? key)
  const numeric = phrases['#'] ?? `${/^[aeiou]/.test(label) ? 'an' : 'a'} ${label} of #`
  const single = (value: ParameterValue): string => {
    if (value === TUNED) return `tuned ${label}`
    if (key === 'threshold' && typeof value === 'string') return `a threshold ${value}`
    if (isPerClass(value)) {
      const each = Object.entries(value).map(([name, number]) => `${number} for ${named(name)}`)
      return `a ${label} of ${joinedByAnd(each)}`
    }
    const general =
      typeof value === 'number' ? numeric.replace('#', String(value)) : `${label} set to ${value}`
    return phrases[String(value)] ?? general
  }
  const areNumbers = values.length > 1 && values.every((value) => typeof value === 'number')
  return areNumbers
    ? numeric.replace('#', joinedByAnd(values.map(String)))
    : joinedByAnd(values.map(single))
}
