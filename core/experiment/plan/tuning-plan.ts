// What to know of a method's inner folds before it runs.
import type { Finding } from '#core/base/findings/finding'
import { gridSize, triesAll } from '../selection/search'
import { parametersOf } from '../preset/addresses'
import type { Method, Pipeline } from '../preset/types'
import { statedValue } from '../preset/stated-value'

/** Above what a random search takes with the default budget and inner folds. */
const MANY_FITS = 200

function settingCount({ tune }: Pipeline): number {
  if (!tune) return 1
  return triesAll(tune) ? gridSize(tune.parameters) : tune.budget
}

/** At most: a scarce class or a small interval leaves fewer. */
export function fitsPerJob(pipeline: Pipeline): number {
  return settingCount(pipeline) * (pipeline.innerFolds ?? 0) + 1
}

export function tuningWarnings(method: Method): Finding[] {
  const { name, tune, innerFolds = 0 } = method
  if (!tune) return []
  const misnamed = parametersOf(method)
    .filter(({ address, label }) => address in tune.parameters && statedValue(label).test(name))
    .map(({ label }): Finding => ({ code: 'name-states-tuned', parameter: label }))
  const fits = fitsPerJob(method)
  const slow: Finding = { code: 'many-fits', fits, settings: settingCount(method), innerFolds }
  return fits > MANY_FITS ? [...misnamed, slow] : misnamed
}
