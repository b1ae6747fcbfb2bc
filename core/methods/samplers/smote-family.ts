import type { Parameter } from '#core/base/declaration'
import type { FitContext } from '../fit-context'
import type { LabelledRows } from '#core/data/rows'
import { fitMetric, mismatchAmong, type Scale } from '../neighbours/metric'
import type { Points } from '../neighbours/points'
import type { Neighbours } from '../neighbours/search'
import { withCopies } from './assemble'
import { SYNTHETIC, type Resampled } from './sampler'
import { drawSteps, moveCopies, type Seeds } from './synthesis'
import { growthTargets, type ClassTarget } from './targets'

export type SmoteSettings = { ratio: number; k: number; scale: Scale }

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

/** Gets classes of two rows or more, and returns nothing to leave a class as it is. */
type ChooseSeeds = (
  target: ClassTarget,
  points: Points,
  targets: ClassTarget[],
) => Seeds | undefined

/** Each call of the result draws new rows for the short classes, from seeds that are chosen once. */
export function prepareOverSampling(
  data: LabelledRows,
  { ratio, scale }: SmoteSettings,
  context: FitContext,
  chooseSeeds: ChooseSeeds,
): () => Resampled {
  const targets = growthTargets(data, ratio, context)
  const points = fitMetric(data, scale)(data.features)
  const duplicates = targets
    .filter(({ rows }) => rows.length === 1)
    .map(({ label, rows, size }) => {
      context.note({ code: 'lone-row-duplicated', label: data.classes[label] })
      return new Int32Array(size - 1).fill(rows[0])
    })
  const chosen = new Map<ClassTarget, Seeds | undefined>()
  function seedsOf(target: ClassTarget): Seeds | undefined {
    if (!chosen.has(target)) {
      const mismatch = mismatchAmong(points.numeric, target.rows)
      chosen.set(target, chooseSeeds(target, { ...points, mismatch }, targets))
    }
    return chosen.get(target)
  }

  return () => {
    const batches = targets
      .filter(({ rows }) => rows.length > 1)
      .flatMap((target) => {
        const seeds = seedsOf(target)
        return seeds ? [drawSteps(data.labels, target, seeds, context.random)] : []
      })
    const grown = withCopies(data, [...batches.map(({ seeds }) => seeds), ...duplicates])
    let end = data.labels.length
    for (const draws of batches) {
      moveCopies(data, draws, grown.data, end, context.random)
      end += draws.seeds.length
    }
    grown.origins.fill(SYNTHETIC, data.labels.length, end)
    return grown
  }
}

/** Grows each class that is short of the ratio. The SMOTE variants differ only in `chooseSeeds`. */
export function overSample(
  data: LabelledRows,
  settings: SmoteSettings,
  context: FitContext,
  chooseSeeds: ChooseSeeds,
): Resampled {
  return prepareOverSampling(data, settings, context, chooseSeeds)()
}
