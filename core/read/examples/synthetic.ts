import { indices, ln, sum } from '#core/base/math'
import { randomFor, shuffle, type Random } from '#core/base/random'
import { MISSING_CODE, type Column } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { BUILT_IN } from './reading'

/** A round normal cloud of rows. */
interface Cloud {
  rows: number
  /** On the first columns; it is 0 on the others. */
  centre: number[]
  /** The standard deviation on the columns that `centre` covers; it is 1 on the others. */
  spread: number
  /** How likely each category is, relative to the others. Equally, if absent. */
  categoryWeights?: number[]
}

export interface Recipe {
  numericColumns: number
  /** Those of the one nominal column, if there is one. */
  categories?: string[]
  /** The chance that a cell is missing, whatever its class or value. */
  missingShare?: number
  majority: Cloud[]
  minority: Cloud[]
}

/** Marsaglia's polar method, which needs no sine or cosine and so is the same on every engine. */
function normal(random: Random): number {
  for (;;) {
    const x = 2 * random.float() - 1
    const y = 2 * random.float() - 1
    const square = x * x + y * y
    if (square > 0 && square < 1) return x * Math.sqrt((-2 * ln(square)) / square)
  }
}

function drawNumber({ centre, spread }: Cloud, column: number, random: Random): number {
  const value = column < centre.length ? centre[column] + spread * normal(random) : normal(random)
  // Adding 0 turns −0 into 0.
  return Math.round(value * 1000) / 1000 + 0
}

function drawCategory(weights: number[], random: Random): number {
  let ticket = random.float() * sum(weights)
  let category = 0
  while (category < weights.length - 1 && ticket >= weights[category]) ticket -= weights[category++]
  return category
}

/** `clouds` holds each row's cloud. */
function drawFeatures(recipe: Recipe, clouds: Cloud[], random: Random): Column[] {
  const { numericColumns, categories, missingShare = 0 } = recipe
  const isLost = (): boolean => random.float() < missingShare
  const features = Array.from({ length: numericColumns }, (_, column): Column => {
    const values = Float64Array.from(clouds, (cloud) =>
      isLost() ? NaN : drawNumber(cloud, column, random),
    )
    return { kind: 'numeric', name: `x${column + 1}`, values }
  })
  if (categories) {
    const equal = categories.map(() => 1)
    const values = Int32Array.from(clouds, ({ categoryWeights = equal }) =>
      isLost() ? MISSING_CODE : drawCategory(categoryWeights, random),
    )
    features.push({ kind: 'nominal', name: 'region', categories: [...categories], values })
  }
  return features
}

/** The same rows every time: the id is the seed. */
export function generate(id: string, recipe: Recipe): Dataset {
  const random = randomFor('example', id)
  const inOrder = [recipe.majority, recipe.minority].flatMap((clouds, label) =>
    clouds.flatMap((cloud) => Array.from({ length: cloud.rows }, () => ({ cloud, label }))),
  )
  const rows = Array.from(shuffle(indices(inOrder.length), random), (row) => inOrder[row])
  const clouds = rows.map(({ cloud }) => cloud)
  const features = drawFeatures(recipe, clouds, random)
  return {
    features,
    labels: Int32Array.from(rows, ({ label }) => label),
    classes: ['negative', 'positive'],
    columnNames: [...features.map(({ name }) => name), 'class'],
    classColumn: features.length + 1,
    reading: BUILT_IN,
    notes: [{ code: 'synthetic-example' }],
  }
}
