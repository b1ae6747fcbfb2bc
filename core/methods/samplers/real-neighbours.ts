import { rowsByClass, type LabelledRows } from '#core/data/rows'
import { fitMetric, pointsAmong, type MetricSettings } from '../neighbours/metric'
import { NeighbourSearch } from '../neighbours/search'
import { SYNTHETIC, type Resampled } from './sampler'
import { rowsOutside } from './smote-family'

export interface GrownClass {
  /** Its synthetic rows, as positions in the grown data. */
  synthetic: Int32Array
  /** Searches over the real rows, which lead the grown data. */
  amongOwn: NeighbourSearch
  amongOthers: NeighbourSearch
  otherCount: number
}

/** For each class that SMOTE grew, the means to find the real rows around its new ones. */
export function grownClasses(
  data: LabelledRows,
  grown: Resampled,
  settings: MetricSettings,
): GrownClass[] {
  const placed = fitMetric(data, settings)(grown.data.features)
  return rowsByClass(grown.data).flatMap((rows, label) => {
    const synthetic = rows.filter((row) => grown.origins[row] === SYNTHETIC)
    if (synthetic.length === 0) return []
    const own = rows.filter((row) => row < data.labels.length)
    const others = rowsOutside(data.labels, label)
    const points = pointsAmong(placed, own)
    return {
      synthetic,
      amongOwn: new NeighbourSearch(points, own),
      amongOthers: new NeighbourSearch(points, others),
      otherCount: others.length,
    }
  })
}
