import { originsOfRows } from '#core/data/origins'
import { studyRows, viewOf } from '#core/data/study-rows'
import { misclassifiedReport } from '#core/analysis/diagnostics/misclassified'
import type {
  MisclassifiedReport,
  MisclassifiedRequest,
} from '#core/analysis/diagnostics/misclassified'
import type { FigureSource } from '#core/report/figures/kind'
import { chosenPositions } from '#core/report/figures/scope'
import type { Store } from '#engine/store/store'

export function findMisclassified(
  store: Store,
  source: FigureSource,
  request: MisclassifiedRequest,
): MisclassifiedReport {
  const { datasets } = store.experiments.get(source.results.entry.id)
  const [dataset] = chosenPositions([request.dataset], datasets, 'data set')
  const stored = datasets[dataset]
  const [read, view] = [store.snapshots.load(stored.snapshot), viewOf(stored)]
  return misclassifiedReport(source, studyRows(read, view), originsOfRows(read, view), request)
}
