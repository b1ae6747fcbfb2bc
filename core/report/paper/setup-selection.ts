// What methods chose for themselves within each training set.
import { joinedByAnd } from '#core/base/text'
import { parametersOf } from '#core/experiment/preset/addresses'
import { learnerOf } from '#core/experiment/preset/steps'
import type { Method } from '#core/experiment/preset/types'
import { triesAll } from '#core/experiment/selection/search'
import { candidatesText, thresholdText } from '../wording/selection'
import type { Calibration, Tuning } from '#core/experiment/selection/types'
import { metricInText } from './results-tables'
import { autoSentences } from './setup-auto'
import {
  cite,
  groupsOf,
  named,
  paragraph,
  prose,
  series,
  type Paragraph,
  type Phrase,
} from './setup-prose'
import { labelInText } from './setup-settings'

const CALIBRATORS: Record<Calibration, Phrase> = {
  platt: prose`Platt scaling${cite('platt1999')}`,
  isotonic: prose`isotonic regression${cite('zadrozny2002')}`,
}

function tuningText(method: Method, tune: Tuning): string {
  const { parameters, budget, metric, ibaAlpha } = tune
  const ranges = parametersOf(method)
    .filter(({ address }) => address in parameters)
    .map(({ address, label, parameter }) => {
      const name = label.slice(0, -parameter.label.length) + labelInText(parameter.label)
      return `${name} in ${candidatesText(parameters[address])}`
    })
  const way = triesAll(tune) ? 'grid search' : `a random search of up to ${budget} settings`
  const alpha = metric === 'iba' ? ` at α = ${ibaAlpha}` : ''
  return `to tune ${joinedByAnd(ranges)} by ${way} for the best ${metricInText(metric)}${alpha}`
}

function purposes(method: Method): Phrase[] {
  const { tune, calibration, threshold } = method
  return [
    tune ? tuningText(method, tune) : '',
    calibration ? prose`to calibrate the scores by ${CALIBRATORS[calibration]}` : '',
    typeof threshold === 'number' ? '' : `to choose the threshold for ${thresholdText(threshold)}`,
  ].filter(({ length }) => length > 0)
}

/** `inner` is the kind of the inner folds, such as "stratified". */
export function selectionParagraph(methods: Method[], inner: string): Paragraph {
  const namesOf = (some: Method[]): string => joinedByAnd(some.map(({ name }) => named(name)))
  const nested = methods.filter(({ innerFolds }) => innerFolds !== undefined)
  const automatic = methods.filter(({ learner }) => learnerOf(learner).decidesForItself)
  return paragraph([
    ...groupsOf(nested, (method) => [method.innerFolds, purposes(method)]).map(
      (group) =>
        prose`For ${namesOf(group)}, ${inner} ${String(group[0].innerFolds)}-fold cross-validation within each training set served ${series(purposes(group[0]))}.`,
    ),
    nested.length > 0
      ? 'The model was then fitted on the whole training set, so no choice depended on a test instance.'
      : '',
    automatic.length > 0 ? autoSentences(namesOf(automatic), inner) : '',
  ])
}
