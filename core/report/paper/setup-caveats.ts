// What did not go as the rest of the set-up says.
import { grouped } from '#core/base/text'
import type { Cell, ExperimentResults, FoldResult } from '#core/experiment/results/types'
import { kindOf } from '../tables/alike-findings'
import { factOf } from '../wording/findings'
import { describeCells } from './describe-cells'
import { amount, groupsOf, named, paragraph, spelled, type Paragraph } from '#core/base/prose'

/** More causes of failure than this are told by one example. */
const MOST_CAUSES = 3

interface Remark {
  cell: Cell
  fold: FoldResult
  text: string
}

/** Quotes the first of them. */
function told(results: ExperimentResults, remarks: Remark[], verb: string): string {
  const [{ text }] = remarks
  const fits = amount(new Set(remarks.map(({ fold }) => fold)).size, 'fit')
  const example = remarks.some((remark) => remark.text !== text) ? ', for example' : ''
  const place = describeCells(
    results,
    remarks.map(({ cell }) => cell),
  )
  return `In ${fits} (${place}), ${verb}${example}: ${named(text)}`
}

function failures(results: ExperimentResults): string[] {
  const remarks = results.cells.flatMap((cell) =>
    cell.folds.flatMap((fold) =>
      fold.status === 'failed' ? { cell, fold, text: fold.error } : [],
    ),
  )
  const causes = groupsOf(remarks, ({ text }) => text)
  const groups = causes.length > MOST_CAUSES ? [remarks] : causes
  return groups.map((group) => told(results, group, 'training failed'))
}

function fitNotes(results: ExperimentResults): string[] {
  const remarks = results.cells.flatMap((cell) =>
    cell.folds.flatMap((fold) =>
      fold.status === 'done'
        ? fold.notes.map((note) => ({ cell, fold, text: factOf(note), kind: kindOf(note) }))
        : [],
    ),
  )
  return groupsOf(remarks, ({ kind }) => kind).map((group) => told(results, group, 'Ballast noted'))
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
    ...failures(results),
    isWhole
      ? ''
      : 'No result is reported for a method on a data set unless all of its folds finished.',
    ...fitNotes(results),
  ])
}
