import { TERMINAL } from '#core/base/voice'
import type { TextColumn } from '#core/data/origins'
import type { ScoringOptions } from '#core/analysis/model/new-rows/carried'
import { predictionsCsv, scoresAt, type ScoredRows } from '#core/analysis/model/predictions'
import { wordFinding } from '#core/report/wording/findings'
import { checkTarget } from '#engine/files/files'
import { protectDatabase, protectSource } from '#engine/files/protected-files'
import { readModelFile, scoreFile } from '#engine/files/model-files'
import { deliver } from '../exports/export'
import { readOptionsOf } from '../flags'
import { modelOriginJson, tellFindings } from '../outcomes'
import { printJson, tell, type GlobalFlags } from '../output'
import { databasePath } from '../with-store'

interface PredictFlags extends GlobalFlags, ScoringOptions {
  out?: string
}

function jsonRows(scored: ScoredRows): object[] {
  const { lines, actual, identifiers, others } = scored.carried
  const cellsAt = (columns: TextColumn[], row: number): object =>
    Object.fromEntries(columns.map(({ name, cells }) => [name, cells[row]]))
  return Array.from(scored.predicted, (label, row) => {
    const [score, ...byClass] = scoresAt(scored, row)
    const scores = Object.fromEntries(byClass.map((own, at) => [scored.classes[at], own]))
    const predicted = scored.classes[label]
    return {
      row: row + 1,
      predicted,
      score,
      ...(byClass.length > 0 && { scores }),
      line: lines?.[row] ?? null,
      ...(actual && { actual: actual[row] }),
      ...(identifiers.length > 0 && { identifiers: cellsAt(identifiers, row) }),
      ...(others.length > 0 && { columns: cellsAt(others, row) }),
    }
  })
}

export async function predict(model: string, path: string, flags: PredictFlags): Promise<void> {
  if (flags.out !== undefined) {
    protectDatabase(flags.out, databasePath(flags))
    protectSource(flags.out, { path })
    checkTarget(flags.out, [model])
  }
  const saved = readModelFile(model)
  const scored = await scoreFile(saved, {
    path,
    ...readOptionsOf(flags),
    withInputs: flags.withInputs,
  })
  const notes = scored.notes.map((note) => wordFinding(note, TERMINAL))
  for (const note of notes) tell(`note: ${note}`)
  tellFindings('caution', saved.card.cautions)
  if (!flags.json) return deliver(predictionsCsv(scored), flags.out)
  const { positive, threshold } = saved.card
  printJson({ positive, threshold, notes, ...modelOriginJson(saved.card), rows: jsonRows(scored) })
}
