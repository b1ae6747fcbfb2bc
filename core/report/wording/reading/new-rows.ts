import type { NewRowFindings } from '#core/base/findings/files'
import { counted, listed, quoted } from '#core/base/text'
import { answerAction, answerOptions } from '../answers'
import { linesText, quotedList, type Wordings } from '../wording'

export const NEW_ROW_WORDINGS: Wordings<NewRowFindings> = {
  'other-readings': {
    fact: () => 'The file can also be read another way.',
    advice: ({ others }, voice) =>
      others
        .map((answer) => `To ${answerAction(answer)}, use ${answerOptions(answer, voice)}.`)
        .join(' '),
  },
  'options-settled-by-model': {
    fact: () => "The model fixes the classes and the columns' kinds.",
    advice: ({ options }, voice) =>
      `So this has no effect: ${listed(options.map((name) => voice.option(name)))}.`,
  },
  'names-matched-without-case': {
    fact: ({ columns }) => `Matched regardless of case: ${quotedList(columns)}.`,
  },
  'columns-unknown-to-model': {
    fact: ({ columns }) =>
      `Left out ${counted(columns.length, 'column')} that the model does not know: ${quotedList(columns)}.`,
  },
  'matched-by-position': {
    fact({ columns }) {
      const pairs = columns.map(({ name, place }) =>
        name === `column ${place}` ? String(place) : `${place} is ${quoted(name)}`,
      )
      return `With no names to match, the columns are taken by position: ${listed(pairs)}.`
    },
  },
  'unseen-categories': {
    fact: ({ column, cells, lines }) =>
      `Column ${quoted(column)} has ${counted(lines.count, 'cell')} with a category unseen in ` +
      `training, treated as missing: ${quotedList(cells)} on ${linesText(lines)}.`,
  },
  'empty-rows-scored': {
    fact: ({ lines }) =>
      `Scored ${counted(lines.count, 'row')} in which every input is missing: ${linesText(lines)}.`,
  },
  'empty-lines-unnumbered': {
    fact: ({ lines }) => `An empty line is not counted as a row: ${linesText(lines)}.`,
  },
}
