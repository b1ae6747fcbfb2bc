import { sum } from '#core/base/math'
import type { Random } from '#core/base/random'
import {
  MISSING_CODE,
  type Column,
  type NominalColumn,
  type NumericColumn,
} from '#core/data/columns'
import { lazyTypicalValue } from '#core/data/impute'
import { ListedColumn } from '#core/data/listed-column'
import type { LabelledRows } from '#core/data/rows'
import type { Neighbours as Found } from '../neighbours/points'
import type { ClassTarget } from './targets'

type Neighbours = Pick<Found, 'k' | 'rows'>

/** The rows that new ones may start from, and the neighbours of each. */
export interface Seeds {
  rows: Int32Array
  neighbours: Neighbours
  /** Each row's part of the new rows, in any unit. Without it they are drawn alike. */
  shares?: Float64Array
}

/** The new rows of one class. They start as copies of `seeds`. */
export interface Synthesis {
  seeds: Int32Array
  /** Changes the copies' `cells` in one column. */
  move(column: Column, cells: Column['values']): void
}

/** An entry for each new row in every array. */
interface Draws {
  target: ClassTarget
  neighbours: Neighbours
  /** The neighbour it moves toward, as a position in `neighbours.rows`. */
  links: Int32Array
  /** The share of the way that it moves. */
  steps: Float64Array
}

/** Deals out `count` items in proportion, each share rounded so that the total is exact. */
export function apportion(shares: Float64Array, count: number): Int32Array {
  const owners = new Int32Array(count)
  const total = sum(shares)
  let [reached, start] = [0, 0]
  shares.forEach((share, owner) => {
    const end = Math.round((count * (reached += share)) / total)
    owners.fill(owner, start, end)
    start = end
  })
  return owners
}

/** In halves, because the gap between two finite numbers can overflow. NaN stays NaN. */
export function between(from: number, to: number, step: number): number {
  const half = step * (to / 2 - from / 2)
  const value = from + half + half
  // Rounding can carry a value just past the far end.
  return (from < to ? value > to : value < to) && step >= 0 ? to : value
}

export function drawSteps(
  data: LabelledRows,
  target: ClassTarget,
  { rows, neighbours, shares }: Seeds,
  random: Random,
): Synthesis {
  const { labels } = data
  const count = target.size - target.rows.length
  const seeds = new Int32Array(count)
  const links = new Int32Array(count)
  const steps = new Float64Array(count)
  const owners = shares && apportion(shares, count)
  for (let index = 0; index < count; index++) {
    const link = owners
      ? owners[index] * neighbours.k + random.below(neighbours.k)
      : random.below(neighbours.rows.length)
    links[index] = link
    seeds[index] = rows[Math.floor(link / neighbours.k)]
    steps[index] = random.float()
    // imbalanced-learn shortens a step toward another class by a second draw, below one half.
    if (labels[neighbours.rows[link]] !== target.label) steps[index] *= random.float() / 2
  }
  const draws = { target, neighbours, links, steps }
  return {
    seeds,
    move: (column, cells) =>
      column.kind === 'numeric'
        ? interpolate(column, draws, cells as Float64Array)
        : vote(data, column, draws, cells as Int32Array, random),
  }
}

function interpolate(column: NumericColumn, draws: Draws, cells: Float64Array): void {
  const { target, neighbours, links, steps } = draws
  const { values } = column
  const { rows } = neighbours
  // The class's own median, because that of all rows would pull new rows toward the majority.
  const typical = lazyTypicalValue(column, target.rows)
  for (let index = 0; index < links.length; index++) {
    const toward = values[rows[links[index]]]
    cells[index] = between(cells[index], Number.isNaN(toward) ? typical() : toward, steps[index])
  }
}

/**
 * The codes to draw from: those of `ballots` that are commonest, or the one that is, alone. `tally`
 * is all zeros before and after.
 */
function leadingOf(ballots: readonly number[], tally: Int32Array): number[] {
  let most = 0
  for (const code of ballots) most = Math.max(most, ++tally[code])
  const leading = ballots.filter((code) => tally[code] === most)
  for (const code of ballots) tally[code] = 0
  return leading.length === most ? leading.slice(0, 1) : leading
}

function vote(
  { features, labels }: LabelledRows,
  { categories, values }: NominalColumn,
  { target, neighbours, links }: Draws,
  cells: Int32Array,
  random: Random,
): void {
  const { k, rows } = neighbours
  const tally = new Int32Array(categories.length)
  // The seed has a vote in SMOTE-N and none in SMOTE-NC.
  const seedVotes = features.every((column) => column.kind === 'nominal')
  function leadingAround(seed: number, own: number): number[] {
    const ballots = seedVotes ? [own] : []
    for (let position = seed * k; position < (seed + 1) * k; position++) {
      const row = rows[position]
      if (labels[row] === target.label && values[row] !== MISSING_CODE) ballots.push(values[row])
    }
    return leadingOf(ballots, tally)
  }

  // All the rows that start from one seed have the same voters.
  const bySeed = new Array<number[] | undefined>(rows.length / k)
  for (let index = 0; index < links.length; index++) {
    // A row that moves toward another class stays nearer its seed by keeping its categories.
    if (cells[index] === MISSING_CODE || labels[rows[links[index]]] !== target.label) continue
    const seed = Math.floor(links[index] / k)
    const leading = (bySeed[seed] ??= leadingAround(seed, cells[index]))
    if (leading.length > 0)
      cells[index] = leading[leading.length > 1 ? random.below(leading.length) : 0]
  }
}

/**
 * Turns the copies of the seeds, which begin at row `start` of `grown`, into synthetic rows. A cell
 * that the seed lacks stays missing: otherwise being complete would give away the grown class.
 */
export function moveCopies(
  data: LabelledRows,
  synthesis: Synthesis,
  grown: LabelledRows,
  start: number,
): void {
  const end = start + synthesis.seeds.length
  const [read, edit] = [ListedColumn.reader(), ListedColumn.editor()]
  data.features.forEach((column, index) =>
    edit(grown.features[index], (cells) =>
      synthesis.move(read(column), cells.subarray(start, end)),
    ),
  )
}
