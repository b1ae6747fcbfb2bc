// What did not go as the rest of the set-up says.
import { grouped } from '#core/base/text'
import type { Cell, ExperimentResults, FoldResult } from '#core/experiment/result-types'
import { finding } from '#core/report/finding'
import { describeCells } from './describe-cells'
import { amount, groupsOf, named, paragraph, spelled, type Paragraph } from './setup-prose'

interface Remark {
  cell: Cell
  fold: FoldResult
  text: string
}

/** Messages that differ only in their numbers are one kind, of which the first is quoted. */
function quotedKinds(
  results: ExperimentResults,
  textsOf: (fold: FoldResult) => string[],
  verb: string,
): string[] {
  const remarks = results.cells.flatMap((cell) =>
    cell.folds.flatMap((fold) => textsOf(fold).map((text): Remark => ({ cell, fold, text }))),
  )
  return groupsOf(remarks, ({ text }) => text.replace(/\d+/g, '#')).map((kind) => {
    const fits = amount(new Set(kind.map(({ fold }) => fold)).size, 'fit')
    const example = kind.some(({ text }) => text !== kind[0].text) ? ', for example' : ''
    const place = describeCells(
      results,
      kind.map(({ cell }) => cell),
    )
    return `In ${fits} (${place}), ${verb}${example}: ${named(finding(kind[0].text))}`
  })
}

function unfinished(results: ExperimentResults): string {
  const isPending = ({ status }: FoldResult): boolean => status === 'pending'
  const folds = results.cells.flatMap((cell) => cell.folds)
  const count = folds.filter(isPending).length
  if (count === 0) return ''
  const place = describeCells(
    results,
    results.cells.filter((cell) => cell.folds.some(isPending)),
  )
  return `The experiment is unfinished: ${spelled(count)} of its ${grouped(folds.length)} fits had not been run (${place}).`
}

export function caveatsParagraph(results: ExperimentResults): Paragraph {
  const isWhole = results.cells.every(({ status }) => status === 'done')
  return paragraph([
    unfinished(results),
    ...quotedKinds(
      results,
      (fold) => (fold.status === 'failed' ? [fold.error] : []),
      'training failed',
    ),
    isWhole
      ? ''
      : 'No result is reported for a method on a data set unless all of its folds finished.',
    ...quotedKinds(results, (fold) => (fold.status === 'done' ? fold.notes : []), 'Ballast noted'),
  ])
}
