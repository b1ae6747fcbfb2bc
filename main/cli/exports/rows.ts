// The exports that programs read.
import { InputError } from '#core/base/errors'
import { quoted } from '#core/base/text'
import { numberingNotes } from '#core/experiment/outside/test-folds'
import { foldsCsv } from '#engine/own-method'
import { importanceCsv, scoresCsv } from '#engine/scores-export'
import type { Store } from '#engine/store/store'
import { tell } from '../output'
import { deliver, type Export } from './export'

function foldsText(store: Store, id: number): Iterable<string> {
  const experiment = store.experiments.get(id)
  for (const note of numberingNotes(experiment.datasets)) tell(`note: ${note}`)
  return foldsCsv(store.snapshots, experiment, 'test')
}

function csvOnly(write: (store: Store, id: number) => Iterable<string>): Export {
  return (store, id, { format, out }) => {
    const asked = format ?? /\.(xlsx?|docx|tex|md|html|json)$/i.exec(out ?? '')?.[1] ?? 'csv'
    if (asked !== 'csv') throw new InputError(`This is written as csv, not ${quoted(asked)}.`)
    return deliver(write(store, id), out)
  }
}

export const exportScores = csvOnly(scoresCsv)
export const exportFolds = csvOnly(foldsText)
export const exportImportance = csvOnly(importanceCsv)
