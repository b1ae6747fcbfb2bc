import type { Parameter } from '#core/base/declaration'
import { indices } from '#core/base/math'
import { share, type Shared } from '#core/base/stopwatch'
import { numericCount, type Column } from '#core/data/columns'
import { fitImputer, median } from '#core/data/impute'
import { isListed, nonZeroCells } from '#core/data/non-zero-cells'
import type { LabelledRows } from '#core/data/rows'
import { classShareCoordinates, listedPoints, numericCoordinates, type Scale } from './coordinates'
import { fitHvdm, hvdmCoordinates } from './hvdm'
import { variance, type Points } from './points'

type Distance = 'euclidean' | 'hvdm'

export type MetricSettings = { distance: Distance; scale: Scale }

export const SCALE: Parameter<Scale> = {
  label: 'Scaling',
  advanced: true,
  help:
    'How numeric columns count in distances: "range" maps each to 0–1 over the training rows; ' +
    '"none" keeps their units, as imbalanced-learn does. The rows themselves are never rescaled.',
  default: 'range',
  choices: ['range', 'none'],
  phrases: { range: 'range-scaled attributes', none: 'unscaled attributes' },
  unusedWith: { distance: ['hvdm'] },
}

export const DISTANCE: Parameter<Distance> = {
  label: 'Distance',
  advanced: true,
  help:
    '"hvdm" is the heterogeneous value difference metric of Wilson and Martinez (1997). It ' +
    'measures numbers in units of four standard deviations, and two categories by how much ' +
    'their shares of the classes differ.',
  default: 'euclidean',
  former: 'euclidean',
  choices: ['euclidean', 'hvdm'],
  phrases: {
    euclidean: 'the Euclidean distance',
    hvdm: 'the heterogeneous value difference metric (HVDM)',
  },
  references: {
    hvdm: [
      {
        key: 'wilson1997',
        kind: 'article',
        authors: ['Wilson, D. R.', 'Martinez, T. R.'],
        year: 1997,
        title: 'Improved heterogeneous distance functions',
        venue: 'Journal of Artificial Intelligence Research',
        volume: '6',
        pages: '1–34',
      },
    ],
  },
  unremarkable: 'euclidean',
}

export const METRIC_PARAMETERS = { distance: DISTANCE, scale: SCALE }

/** Turns the training rows, or other rows with the same columns, into points. */
export type Metric = (features: readonly Column[]) => Points

/** SMOTE-NC's cost of a differing category: the squared median standard deviation at `rows`. */
function mismatchAmong(numeric: readonly Float64Array[], rows: Int32Array): number {
  const deviations = Float64Array.from(numeric, (values) => Math.sqrt(variance(values, rows)))
  // A median of 0 would make the nominal columns count for nothing.
  const typical = median(deviations) || median(deviations.filter((value) => value > 0)) || 1
  return typical * typical
}

/** The points with the cost of a differing category that suits `rows`, which are of one class. */
export function pointsAmong(points: Points, rows: Int32Array): Points {
  if (points.nominal.length === 0) return points
  return { ...points, mismatch: mismatchAmong(points.numeric, rows) }
}

/** How rows are compared if every column is nominal. "overlap" counts the columns that differ. */
export type NominalDistance = 'value-difference' | 'overlap'

function hvdmMetric(data: LabelledRows): Metric {
  const columns = fitHvdm(data)
  const place: Metric = (features) => ({
    numeric: hvdmCoordinates(columns, features),
    nominal: [],
    mismatch: 0,
  })
  const training = place(data.features)
  return (features) => (features === data.features ? training : place(features))
}

function euclideanMetric(data: LabelledRows, scale: Scale, byShares: boolean): Metric {
  const rows = indices(data.labels.length)
  const imputers = data.features.map((column) => fitImputer(column, rows))
  const coordinates = data.features.map((column, index) => {
    if (column.kind === 'numeric') return numericCoordinates(column.values, scale)
    return byShares ? classShareCoordinates(imputers[index](column), data) : undefined
  })

  function place(features: readonly Column[]): Omit<Points, 'mismatch'> {
    const filled = features.map((column, index) => imputers[index](column))
    return {
      numeric: filled.flatMap(({ values }, index) => coordinates[index]?.(values) ?? []),
      nominal: filled.flatMap((column) =>
        column.kind === 'nominal' && !byShares ? [column.values] : [],
      ),
    }
  }

  const training = place(data.features)
  const mismatch = training.nominal.length > 0 ? mismatchAmong(training.numeric, rows) : 0
  return (features) => ({ ...(features === data.features ? training : place(features)), mismatch })
}

/** `euclideanMetric`, which is fitted only once something needs more than the listed cells. */
function listedMetric(data: LabelledRows, scale: Scale): Metric | null {
  const { features, labels } = data
  const isNumeric = isListed(features) && numericCount(features) === features.length
  const lists = isNumeric && nonZeroCells(features)
  const listed = lists && !lists.values.includes(NaN) && listedPoints(lists, labels.length, scale)
  if (!listed) return null
  let dense: Shared<Metric> | undefined
  const whole = (): Metric => (dense ??= share(() => euclideanMetric(data, scale, false)))()
  const training: Points = {
    get numeric() {
      return whole()(features).numeric
    },
    nominal: [],
    mismatch: 0,
    listed,
  }
  return (others) => (others === features ? training : whole()(others))
}

const fitted = new WeakMap<LabelledRows, Map<string, Shared<Metric>>>()

/**
 * Learns imputation, scaling and the distance between categories from `data` alone. The methods of
 * a fold get the very same axes for its rows, and must not change them.
 */
export function fitMetric(
  data: LabelledRows,
  { distance, scale }: MetricSettings,
  nominalDistance: NominalDistance = 'value-difference',
): Metric {
  const allNominal = data.features.every((column) => column.kind === 'nominal')
  const byShares = allNominal && nominalDistance === 'value-difference'
  const key = distance === 'hvdm' ? distance : `${scale} ${byShares}`
  const metrics = fitted.get(data) ?? new Map<string, Shared<Metric>>()
  const metric =
    metrics.get(key) ??
    share(() =>
      distance === 'hvdm'
        ? hvdmMetric(data)
        : (listedMetric(data, scale) ?? euclideanMetric(data, scale, byShares)),
    )
  fitted.set(data, metrics.set(key, metric))
  return metric()
}
