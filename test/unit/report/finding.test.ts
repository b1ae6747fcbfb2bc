import { expect, test } from 'vitest'
import { buildTables } from '#core/report/build-tables'
import { withoutAdvice } from '#core/report/finding'
import { renderTable } from '#core/report/render-table'
import { ownMethods, scored, sourceOf, trees } from '../figures/sources'

test('a document tells what a fit noted, and only the terminal and CSV what to try', () => {
  const fold = { ...scored([0, 1], [0.1, 0.9]), notes: ['No rows were added. Try more clusters.'] }
  const tables = buildTables(sourceOf(ownMethods(trees('A')), [[[fold, fold]]]).results, {})
  for (const format of ['latex', 'markdown'] as const) {
    expect(renderTable(tables, format)).toContain('No rows were added. (2 of 2 folds)')
  }
  for (const format of ['text', 'csv'] as const) {
    expect(renderTable(tables, format)).toContain('Try more clusters.')
  }
})

test.each([
  [
    'Class "a. B" is empty. Try more. (2–7 of 10 folds)',
    'Class "a. B" is empty. (2–7 of 10 folds)',
  ],
  ['Class “a. B” is empty. Try more. (1 of 2 folds)', 'Class “a. B” is empty. (1 of 2 folds)'],
  ['Failed: no reason (1 of 2 folds)', 'Failed: no reason (1 of 2 folds)'],
  ['One fold is left out. Pooled values use all.', 'One fold is left out. Pooled values use all.'],
])('%s', (footnote, printed) => expect(withoutAdvice(footnote)).toBe(printed))
