import { countClasses, defaultPositive } from '#core/data/label-mapping'
import { POSITIVE, type ClassCount, type LabelledRows } from '#core/data/rows'
import { columnFacts } from './column-facts'
import { countDuplicates } from './duplicates'
import { typeMinority } from './minority-types'
import { rarityOf } from './rarity'
import type { Profile } from './types'

/** The smallest class. Of several equally small, the one that the summary calls positive. */
function minorityOf(classes: ClassCount[]): string {
  const tied = classes.length === 2 && classes[0].count === classes[1].count
  return tied ? classes[POSITIVE].label : defaultPositive(classes)
}

export function profileOf(data: LabelledRows): Profile {
  const classes = countClasses(data)
  const present = classes.filter(({ count }) => count > 0)
  const minority = data.classes.indexOf(minorityOf(present))
  const { facts, varying } = columnFacts(data, minority)
  const { notes, ...types } = typeMinority({ ...data, features: varying }, minority)
  return {
    minority: classes[minority].label,
    minorityRows: classes[minority].count,
    ...rarityOf(classes[minority], present),
    ...types,
    ...facts,
    ...countDuplicates(data),
    notes,
  }
}
