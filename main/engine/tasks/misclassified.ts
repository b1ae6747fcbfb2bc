import {
  misclassifiedReport,
  type MisclassifiedReport,
  type MisclassifiedRequest,
} from '#core/analysis/diagnostics/misclassified'
import { originsOfRows } from '#core/data/origins'
import { studyRows, viewOf } from '#core/data/study-rows'
import { chosenPositions, type ResultSource } from '#core/experiment/results/lookup'
import type { Store } from '#engine/store/store'

export function findMisclassified(
  store: Store,
  source: ResultSource,
  request: MisclassifiedRequest,
): MisclassifiedReport {
  const { datasets } = store.experiments.get(source.results.entry.id)
  const [dataset] = chosenPositions([request.dataset], datasets, 'data set')
  const stored = datasets[dataset]
  const [read, view] = [store.snapshots.load(stored.snapshot), viewOf(stored)]
  return misclassifiedReport(source, studyRows(read, view), originsOfRows(read, view), request)
}
