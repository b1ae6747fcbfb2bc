import type { ExperimentResults } from '#core/experiment/results/types'
import type { Footnote } from '../table'
import { factOf } from '#core/report/wording/findings'

const IMPORTED: Footnote = {
  mark: '†',
  text: factOf({ code: 'cell-imported' }),
}

export function importedNames({ preset }: ExperimentResults): string[] {
  return preset.methods.flatMap((method) => ('imported' in method ? method.name : []))
}

export function importedMarks(results: ExperimentResults, method: string): string[] {
  return importedNames(results).includes(method) ? [IMPORTED.mark] : []
}

export function importedFootnotes(results: ExperimentResults): Footnote[] {
  return importedNames(results).length > 0 ? [IMPORTED] : []
}
