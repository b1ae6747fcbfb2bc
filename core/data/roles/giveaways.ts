// What to do about the inputs that give away the class.
import type { Answer } from '#core/base/findings/answers'
import type { Doubt } from '#core/base/findings/finding'
import type { GiveawaySign } from '#core/base/findings/roles'
import type { Column } from '../columns'
import { giveawayTest } from './giveaway'
import type { GivenRoles } from './given'
import type { Outcomes } from './roles'

function doubtOn(sign: GiveawaySign, found: Column[], isAllThereIs: boolean): Doubt {
  const columns = found.map(({ name }) => name)
  const answers: Answer[] = [{ ignore: columns }, { keep: columns }]
  // A measurement that separates the classes is more often honest than a restatement of them.
  if (sign === 'separates' || isAllThereIs) answers.reverse()
  return { code: 'giveaway', sign, columns, answers }
}

/** `inputs` counts them all. `classes` holds each class's rows, of which no two are copies or of one group. */
export function judgeGiveaways(
  suspects: Column[],
  inputs: number,
  classes: Int32Array[],
  given: GivenRoles,
): Partial<Outcomes> {
  const signOf = giveawayTest(classes, inputs)
  const found = suspects.flatMap((column) => {
    const sign = signOf(column)
    return sign ? { column, sign } : []
  })
  // A single input cannot be left out, so there is nothing to ask.
  const isKept = ({ column }: { column: Column }): boolean =>
    given.keep.has(column.name) || inputs === 1
  const bySign = (some: typeof found): [GiveawaySign, Column[]][] =>
    Array.from(
      Map.groupBy(some, ({ sign }) => sign),
      ([sign, own]) => [sign, own.map(({ column }) => column)],
    )
  const open = found.filter((one) => !isKept(one))
  return {
    doubts: bySign(open).map(([sign, own]) => doubtOn(sign, own, open.length === inputs)),
    cautions: bySign(found.filter(isKept)).map(([sign, own]) => ({
      code: 'giveaway-kept',
      sign,
      columns: own.map(({ name }) => name),
    })),
  }
}
