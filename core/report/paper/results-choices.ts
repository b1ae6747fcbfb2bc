import type { ExperimentResults } from '#core/experiment/results/types'
import { choicesTable, hasChoices } from '../tables/choices-table'
import { text, type Passage } from './outline'
import { tableBlock } from './results-tables'

/** With a row for each fold, what was tuned is too long for the text. */
export function choicesSupplement(results: ExperimentResults): Passage {
  if (!hasChoices(results)) return { blocks: [], supplement: [] }
  return {
    blocks: [text('The supplementary material lists what was chosen in each training fold.')],
    supplement: [tableBlock(choicesTable(results), 'choices')],
  }
}
