import { describeValue, type ParameterValue } from '#core/base/declaration'
import { sum } from '#core/base/math'
import { counted, listed, quoted } from '#core/base/text'
import { factsOf } from '../wording/findings'
import { keptOf, keptTogether } from '../wording/schemes'
import type { ModelCard } from '#core/analysis/model/card'

export const CAUTION_LABEL = 'Caution'

/** How the method split its training rows to tune, calibrate or stop early. Null if it did not. */
export function innerValidation({ innerSplits }: ModelCard): string | null {
  if (!innerSplits) return null
  const { group, time, keepsCopies } = innerSplits
  const order = time === null ? 'stratified' : `time-ordered by ${quoted(time)}`
  return order + keptTogether(keptOf(group, keepsCopies))
}

function otherColumns({ roles }: ModelCard): string {
  if (!roles) return ''
  const { id, group, time, fold, leftOut } = roles
  const byRole = { identifier: id, group: [group], time: [time], fold: [fold], 'left out': leftOut }
  return listed(
    Object.entries(byRole).flatMap(([role, names]) =>
      names.flatMap((name) => (name === null ? [] : `${name} (${role})`)),
    ),
  )
}

/** A model in a few labelled lines, for the terminal and the window alike. */
export function modelFacts(card: ModelCard): [label: string, text: string][] {
  const { method, trainingFile, classes, columns, threshold, positive } = card
  const rows = counted(sum(classes.map(({ count }) => count)), 'row')
  const choices = Object.entries(card.choices).map(
    ([key, value]) => `${key} = ${describeValue(value as ParameterValue)}`,
  )
  const facts: [string, string][] = [
    ['Method', method.name],
    [
      'Fitted on',
      `${rows} of ${trainingFile.name}, seed ${card.seed}, Ballast ${card.ballastVersion}`,
    ],
    ['Columns', listed(columns.map(({ name }) => name))],
    ['Not inputs', otherColumns(card)],
    ['Class column', trainingFile.className],
    ['Classes', listed(classes.map(({ label, count }) => `${label} (${count})`))],
    [
      'Predicts',
      threshold === null
        ? 'the class with the highest score'
        : `${quoted(positive)} where the score exceeds ${Number(threshold.toPrecision(6))}`,
    ],
    ['Inner splits', innerValidation(card) ?? ''],
    ['Chose', choices.join('; ')],
    [CAUTION_LABEL, factsOf(card.cautions)],
  ]
  return facts.filter(([, text]) => text !== '')
}
