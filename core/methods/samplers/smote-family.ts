import type { Parameter } from '#core/base/declaration'
import { indices } from '#core/base/math'
import type { FitContext } from '../fit-context'
import type { LabelledRows } from '#core/data/rows'
import { fitMetric, pointsAmong, type MetricSettings } from '../neighbours/metric'
import type { Neighbours, Points } from '../neighbours/points'
import { withCopies } from './assemble'
import { SYNTHETIC, type Resampled } from './sampler'
import { drawSteps, moveCopies, type Seeds, type Synthesis } from './synthesis'
import { growthTargets, type ClassTarget } from './targets'

export type SmoteSettings = MetricSettings & { ratio: number; k: number }

export const K: Parameter<number> = {
  label: 'Neighbours (k)',
  help:
    'A new row lies between a minority row and one of its k nearest neighbours. Where there are ' +
    'too few rows, k is lowered with a note; a class of one row is duplicated.',
  default: 5,
  range: { min: 1, max: 1000, integer: true },
  phrases: { '1': 'k = 1 neighbour', '#': 'k = # neighbours' },
}

/** How many neighbours a row can have among `rows` rows, itself included, up to `wanted`. */
export function usableNeighbours(
  parameter: string,
  wanted: number,
  rows: number,
  context: FitContext,
): number {
  if (wanted < rows) return wanted
  context.note({ code: 'neighbours-lowered', parameter, wanted, used: rows - 1 })
  return rows - 1
}

/** For each of `rows`, how many of its neighbours are of other classes. */
export function otherClassCounts(
  labels: Int32Array,
  rows: Int32Array,
  around: Neighbours,
): Float64Array {
  const others = new Float64Array(rows.length)
  for (let index = 0, at = 0; index < rows.length; index++) {
    for (const end = at + around.k; at < end; at++) {
      if (labels[around.rows[at]] !== labels[rows[index]]) others[index]++
    }
  }
  return others
}

/** The rows of every class but one. */
export function rowsOutside(labels: Int32Array, label: number): Int32Array {
  return indices(labels.length).filter((row) => labels[row] !== label)
}

/** Gets classes of two rows or more, and returns nothing to leave a class as it is. */
type ForClass<Plan> = (
  target: ClassTarget,
  points: Points,
  targets: ClassTarget[],
) => Plan | undefined

type ChooseSeeds = ForClass<Seeds>

/** Copies the seeds of each synthesis and moves the copies. A class of one row is duplicated. */
export function growClasses(
  data: LabelledRows,
  targets: ClassTarget[],
  context: FitContext,
  synthesise: (target: ClassTarget) => Synthesis | undefined,
): Resampled {
  const duplicates = targets
    .filter(({ rows }) => rows.length === 1)
    .map(({ label, rows, size }) => {
      context.note({ code: 'lone-row-duplicated', label: data.classes[label] })
      return new Int32Array(size - 1).fill(rows[0])
    })
  const batches = targets
    .filter(({ rows }) => rows.length > 1)
    .flatMap((target) => synthesise(target) ?? [])
  const grown = withCopies(data, [...batches.map(({ seeds }) => seeds), ...duplicates])
  let end = data.labels.length
  for (const batch of batches) {
    moveCopies(data, batch, grown.data, end)
    end += batch.seeds.length
  }
  grown.origins.fill(SYNTHETIC, data.labels.length, end)
  return grown
}

/** For the variants that measure distances, and do not step toward a row's k nearest. */
export function synthesiseByDistance(
  data: LabelledRows,
  { ratio, ...metric }: Omit<SmoteSettings, 'k'>,
  context: FitContext,
  synthesise: ForClass<Synthesis>,
): Resampled {
  const targets = growthTargets(data, ratio, context)
  const points = fitMetric(data, metric)(data.features)
  return growClasses(data, targets, context, (target) =>
    synthesise(target, pointsAmong(points, target.rows), targets),
  )
}

/** Each call of the result draws new rows for the short classes, from seeds that are chosen once. */
export function prepareOverSampling(
  data: LabelledRows,
  { ratio, ...metric }: SmoteSettings,
  context: FitContext,
  chooseSeeds: ChooseSeeds,
): () => Resampled {
  const targets = growthTargets(data, ratio, context)
  const points = fitMetric(data, metric)(data.features)
  const chosen = new Map<ClassTarget, Seeds | undefined>()
  return () =>
    growClasses(data, targets, context, (target) => {
      if (!chosen.has(target)) {
        chosen.set(target, chooseSeeds(target, pointsAmong(points, target.rows), targets))
      }
      const seeds = chosen.get(target)
      return seeds && drawSteps(data, target, seeds, context.random)
    })
}

/** Grows each class that is short of the ratio. Most SMOTE variants differ only in `chooseSeeds`. */
export function overSample(
  data: LabelledRows,
  settings: SmoteSettings,
  context: FitContext,
  chooseSeeds: ChooseSeeds,
): Resampled {
  return prepareOverSampling(data, settings, context, chooseSeeds)()
}
