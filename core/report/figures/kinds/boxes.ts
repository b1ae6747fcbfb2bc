import { cellOf, isDone, methodLabel } from '#core/experiment/results/lookup'
import { averagingNotes, summarise } from '#core/experiment/results/summarise'
import type { Cell } from '#core/experiment/results/types'
import { metricLabel } from '#core/metrics/catalogue'
import { scarcity } from '#core/report/averaging'
import { factOf } from '#core/report/wording/findings'
import type { BoxPanel } from '../figure'
import type { FigureKind } from '../kind'
import { boxOf } from '../quartiles'
import { panelScope, whyNoResults } from '../scope'
import * as words from '../wording'

export const boxes: FigureKind = {
  id: 'boxes',
  label: 'Box plots over folds',
  choices: ['datasets', 'methods', 'metric', 'ibaAlpha'],
  whyNot(results) {
    const hasBox = (cell: Cell): boolean =>
      isDone(cell) && summarise(cell, 'accuracy', { ibaAlpha: 0 }).defined > 1
    if (results.cells.some(hasBox)) return null
    return whyNoResults(results) ?? 'A box needs two or more test folds that hold every class.'
  },
  build({ results }, choices) {
    const valuesOf = (cell: Cell): number[] =>
      isDone(cell)
        ? summarise(cell, choices.metric, choices).folds.filter((value) => value !== null)
        : []
    const scope = panelScope(results, choices, (cell) => valuesOf(cell).length > 0)
    const { datasets, methods, cells } = scope
    const metric = metricLabel(choices.metric, choices)

    const panels = datasets.map((dataset): BoxPanel => ({
      kind: 'boxes',
      ...words.panelTitle(results, datasets, dataset),
      axis: { title: metric },
      boxes: methods.map((method) => ({
        label: methodLabel(results, method),
        style: method,
        ...boxOf(valuesOf(cellOf(results, dataset, method))),
      })),
    }))
    const lacksFolds = (cell: Cell): boolean =>
      isDone(cell) && valuesOf(cell).length < cell.folds.length
    const notesOf = (cell: Cell): string[] => {
      if (valuesOf(cell).length === 0) return [`Left out: ${metric} is undefined in every fold.`]
      const reason = scarcity(results, cell.dataset)
      const pooled = reason ? [`The tables show pooled values instead, since ${reason}.`] : []
      return [
        ...words.bearingOn(choices, averagingNotes(cell)),
        ...pooled,
        ...cell.notes.map(factOf),
      ]
    }
    return {
      name: words.figureName(results, datasets, 'boxes', choices.metric),
      datasets,
      caption: words.paragraph(
        `${metric} in each test fold ${words.setting(results, datasets)}.`,
        'A box spans the quartiles and marks the median. Whiskers reach the last value within 1.5 box lengths, and values beyond are drawn singly.',
        cells.some(lacksFolds) ? `Folds in which ${metric} is undefined are left out.` : '',
        ...words.classSentences(results, datasets, choices),
      ),
      notes: [...scope.notes, ...words.notesOn(results, cells, notesOf)],
      legend: [],
      panels,
    }
  },
}
