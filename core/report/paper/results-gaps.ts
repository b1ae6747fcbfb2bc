// What a reader must know before the numbers: which are missing, and which came from elsewhere.
import { joinedByAnd } from '#core/base/text'
import type { ExperimentResults } from '#core/experiment/results/types'
import { describeCells } from './describe-cells'
import { named, spelled } from '#core/base/prose'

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
