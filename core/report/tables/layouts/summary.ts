import type { Finding } from '#core/base/findings/finding'
import { positiveClass, type DatasetSummary } from '#core/data/summary-types'
import type { ExperimentResults } from '#core/experiment/results/types'
import { hasManyClasses } from '#core/report/describe'
import { originsOf, sharedValidation } from '#core/report/origin'
import { factsOf } from '#core/report/wording/findings'
import { Footnotes } from '../footnotes'
import { DATASET_STUB, plainEntry, type Column, type Entry, type TableDraft } from '../table'
import type { TableOptions } from '../table-options'

type Property = Omit<Column, 'averaged'> & { entry(summary: DatasetSummary): Entry }

const count = (id: string, heading: string, of: (summary: DatasetSummary) => number): Property => ({
  id,
  heading,
  entry: (summary) => plainEntry(of(summary), 0),
})
const sizes = ({ classes }: DatasetSummary): number[] => classes.map((each) => each.count)

const POSITIVE: Property = {
  id: 'positive_class',
  heading: 'Positive class',
  isText: true,
  entry: (summary) => {
    const label = positiveClass(summary)
    return { ...plainEntry(label ?? '–'), words: label ?? '' }
  },
}

function propertiesOf(results: ExperimentResults): Property[] {
  const anyPositive = results.datasets.some(({ summary }) => positiveClass(summary) !== null)
  return [
    count('rows', 'Rows', ({ rows }) => rows),
    count('attributes', 'Attributes', ({ features }) => features),
    ...(hasManyClasses(results) ? [count('classes', 'Classes', (s) => s.classes.length)] : []),
    count('minority', 'Minority', (summary) => Math.min(...sizes(summary))),
    count('majority', 'Majority', (summary) => Math.max(...sizes(summary))),
    { id: 'ir', heading: 'IR', entry: ({ imbalanceRatio }) => plainEntry(imbalanceRatio) },
    ...(anyPositive ? [POSITIVE] : []),
  ]
}

function notesOn({ classes, sourceClasses, leftOutRows }: DatasetSummary): Finding[] {
  const notes: Finding[] = []
  if (sourceClasses.length > classes.length) {
    notes.push({
      code: 'table-classes-formed',
      classes: classes.length,
      sourceClasses: sourceClasses.length,
    })
  }
  if (leftOutRows > 0) notes.push({ code: 'table-rows-uncounted', rows: leftOutRows })
  return notes
}

export function summaryTable(results: ExperimentResults, { decimals }: TableOptions): TableDraft {
  const { entry, datasets } = results
  const properties = propertiesOf(results)
  const notes = datasets.map(({ summary }) => notesOn(summary))
  const footnotes = new Footnotes(notes.flat())
  const rows = datasets.map(({ name, summary }, at) => ({
    heading: name,
    entries: properties.map((property) => property.entry(summary)),
    marks: footnotes.marksFor(notes[at]),
    facts: { notes: factsOf(notes[at]) },
  }))
  const subject = datasets.length === 1 ? 'data set' : `${datasets.length} data sets`
  return {
    caption: `The ${subject}, evaluated under ${sharedValidation(originsOf(results))}.`,
    label: `tab:experiment-${entry.id}-datasets`,
    stub: { row: DATASET_STUB },
    columns: properties.map(({ id, heading, isText }) => ({
      id,
      heading,
      isText,
      averaged: false,
    })),
    groups: [{ heading: '', detail: '', rows }],
    decimals,
    bestMeans: null,
    notes: [
      'Minority and majority are the rows of the smallest and the largest class. IR, the imbalance ratio, is majority over minority. The attributes do not include the class.',
    ],
    footnotes: footnotes.list(),
  }
}
