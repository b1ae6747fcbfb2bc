// What did not go as planned: failures, notes on fits, and results that are missing or imported.
import {
  amount,
  groupsOf,
  named,
  paragraph,
  someNames,
  spelled,
  type Paragraph,
} from '#core/base/prose'
import { grouped, joinedByAnd } from '#core/base/text'
import type { Cell, ExperimentResults, FoldResult } from '#core/experiment/results/types'
import { kindOf } from '../tables/alike-findings'
import { factOf } from '../wording/findings'

/** More causes of failure than this are told by one example. */
const MOST_CAUSES = 3

interface Remark {
  cell: Cell
  fold: FoldResult
  text: string
}

const MOST_CLAUSES = 5

/** "“A” and “B” on “yeast3”; “C” on every data set". */
function describeCells({ preset, datasets }: ExperimentResults, cells: Cell[]): string {
  const byMethod = groupsOf([...new Set(cells)], ({ method }) => method)
  const alike = groupsOf(byMethod, (own) => own.map(({ dataset }) => dataset))
  const clauses = alike.map((group) => {
    const methods = someNames(group.map(([{ method }]) => preset.methods[method].name))
    if (datasets.length === 1) return methods
    const places = group[0].map(({ dataset }) => datasets[dataset].name)
    return `${methods} on ${places.length === datasets.length ? 'every data set' : someNames(places, 3)}`
  })
  const rest = clauses.length > MOST_CLAUSES ? ['and others'] : []
  return [...clauses.slice(0, MOST_CLAUSES), ...rest].join('; ')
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

export function gapSentences(results: ExperimentResults): string[] {
  const causes = {
    failed: 'training failed in at least one fold',
    pending: 'the run is unfinished',
  }
  return Object.entries(causes).flatMap(([status, cause]) => {
    const cells = results.cells.filter((cell) => cell.status === status)
    if (cells.length === 0) return []
    const share = `${spelled(cells.length)} of the ${spelled(results.cells.length)} results`
    return `No value is given for ${share}, since ${cause}: ${describeCells(results, cells)}.`
  })
}

export function importSentences({ preset }: ExperimentResults): string[] {
  const names = preset.methods.flatMap((method) => ('imported' in method ? named(method.name) : []))
  if (names.length === 0) return []
  return [`The results of ${joinedByAnd(names)} are computed from imported predictions.`]
}
