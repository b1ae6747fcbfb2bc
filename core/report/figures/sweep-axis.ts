import { describeValue, type ParameterValue } from '#core/base/declaration'
import type { Axis } from './figure'
import type { Sweep } from './sweeps'

/** Values that span this factor would crowd at one end of a linear axis. */
const LOG_SPAN = 50

export interface SweepAxis {
  axis: Axis
  place(value: ParameterValue): number
}

/** Numbers go on a scale. If any value is not one, all are categories, the numbers last and in order. */
export function sweepAxis({ label: title, families }: Sweep): SweepAxis {
  const values = families.flatMap(({ members }) => members.map(({ value }) => value))
  const numbers = values.filter((value) => typeof value === 'number').sort((a, b) => a - b)
  if (numbers.length === values.length) {
    const isLog = numbers[0] > 0 && Math.max(...numbers) >= LOG_SPAN * numbers[0]
    const axis: Axis = isLog
      ? { title, scale: 'log' }
      : { title, whole: numbers.every(Number.isInteger) }
    return { axis, place: Number }
  }
  const others = values.filter((value) => typeof value !== 'number')
  const categories = [...new Set([...others, ...numbers].map(describeValue))]
  return { axis: { title, categories }, place: (value) => categories.indexOf(describeValue(value)) }
}
