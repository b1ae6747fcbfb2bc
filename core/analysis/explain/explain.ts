// Each row's contributions: exact where the model's form allows, and estimated otherwise.
import { InputError } from '#core/base/errors'
import { indices } from '#core/base/math'
import { grouped } from '#core/base/text'
import type { Column } from '#core/data/columns'
import { columnTaker } from '#core/data/non-zero-cells'
import { takeFeatures } from '#core/data/rows'
import { scoreRows } from '#core/experiment/job/fit-method'
import { decide } from '#core/experiment/results/predictions'
import { decompose, sampleOfRows } from './background'
import { DEFAULT_SAMPLES, type ExplainChoices } from './choices'
import { samplingExplainer } from './sampling'
import { chosenClass, classScores, type Subject } from './subject'
import type { Explainer, Explanation } from './types'

// Costs are in the nanoseconds of `rowCost`.
/** About half an hour on one core. */
const MOST_COST = 2e12
/** Contributions are held in memory, at 8 bytes each. */
const MOST_CELLS = 50_000_000
/** A sample is as large as a few seconds allow, within these sizes. */
const [SAMPLE_COST, FEWEST_SAMPLED, MOST_SAMPLED] = [5e9, 30, 1000]
/** Rows are worked off in pieces, which bounds the kernel's memory and shows progress. */
const [PIECE_COST, PIECE_CELLS] = [5e8, 250_000]
/** With fewer rows, a piece of a wide table takes longer to set up than to explain. */
const WIDE_PIECE_ROWS = 128
/** The trees' kernel takes this many rows at once. */
const PIECE_STEP = 16

export interface ExplainRequest extends ExplainChoices {
  /** Positions from 0, or a seeded sample that is enough for a summary. By default, all. */
  rows?: Int32Array | 'sample'
  /** With many classes and no `forClass`, each row is explained for its predicted class. */
  followsPrediction?: boolean
}

function explainerOf(subject: Subject, features: Column[], samples: number): Explainer {
  const { model, classes, background, seed } = subject
  return (
    decompose(model, features, classes.length)?.explainer(background.reference) ??
    samplingExplainer(
      (rows, label) => classScores(subject, rows, label),
      background.distributions,
      { seed, samples },
    )
  )
}

function chosenRows(
  { rowCost }: Explainer,
  features: Column[],
  { rows }: ExplainRequest,
): Int32Array {
  const count = features[0].values.length
  const fitting = Math.floor(MOST_CELLS / features.length)
  const most = Math.min(Math.floor(MOST_COST / rowCost), fitting)
  const affordable = Math.max(FEWEST_SAMPLED, Math.floor(SAMPLE_COST / rowCost))
  const chosen =
    rows === 'sample'
      ? sampleOfRows(count, Math.min(MOST_SAMPLED, affordable, fitting))
      : (rows ?? indices(count))
  const absent = chosen.find((row) => row < 0 || row >= count)
  if (absent !== undefined) {
    throw new InputError(`There is no row ${absent + 1}. The last one is ${count}.`)
  }
  if (chosen.length <= most) return chosen
  throw new InputError(
    most > 0
      ? `This model can explain at most ${grouped(most)} rows at a time, and there are ${grouped(chosen.length)}. Split the file.`
      : 'This model has too many inputs for an estimate of their contributions. Ask for fewer samples, or use trees or a linear model.',
  )
}

function* piecesOf(
  rows: Int32Array,
  { rowCost }: Explainer,
  inputs: number,
): Generator<Int32Array> {
  const fitting = Math.max(WIDE_PIECE_ROWS, PIECE_CELLS / inputs)
  const affordable = Math.ceil(Math.min(PIECE_COST / rowCost, fitting))
  const size = affordable < PIECE_STEP ? affordable : affordable - (affordable % PIECE_STEP)
  for (let start = 0; start < rows.length; start += size) yield rows.subarray(start, start + size)
}

function place(values: Float64Array, rows: Int32Array, target: Float64Array): void {
  for (let at = 0; at < rows.length; at++) target[rows[at]] = values[at]
}

/** `onShare` is told how much of the work is done. */
export function explain(
  subject: Subject,
  file: Column[],
  request: ExplainRequest = {},
  onShare: (share: number) => void = () => undefined,
): Explanation {
  const { classes, threshold, calibrator, standIns } = subject
  const { samples = DEFAULT_SAMPLES, forClass } = request
  const asked = chosenClass(subject, forClass)
  const explainer = explainerOf(subject, file, samples)
  const rows = chosenRows(explainer, file, request)
  const features = request.rows ? takeFeatures(file, rows) : file
  const allScores = scoreRows(subject, features, classes.length)
  const predicted = decide(allScores, threshold, classes.length)
  const hasMany = classes.length > 2
  const follows = hasMany && request.followsPrediction && forClass === undefined
  const labels = follows ? predicted : predicted.map(() => asked)

  const column = (): Float64Array => new Float64Array(rows.length)
  const [bases, outputs, contributions] = [column(), column(), features.map(column)]
  const take = columnTaker(features)
  let done = 0
  for (const label of new Set(labels)) {
    const own = indices(rows.length).filter((row) => labels[row] === label)
    for (const piece of piecesOf(own, explainer, features.length)) {
      const found = explainer.explain(take(piece), label)
      for (const row of piece) bases[row] = found.base
      place(found.outputs, piece, outputs)
      found.contributions.forEach((values, input) => place(values, piece, contributions[input]))
      onShare((done += piece.length) / rows.length)
    }
  }
  const scores = hasMany
    ? column().map((_, row) => allScores[row * classes.length + labels[row]])
    : allScores
  const { technique, scale } = explainer
  const basis = { technique, scale, classes, isCalibrated: calibrator !== null, samples, standIns }
  return { ...basis, rows, features, labels, scores, predicted, bases, outputs, contributions }
}

function meanSize(values: Float64Array): number {
  let total = 0
  for (let at = 0; at < values.length; at++) total += Math.abs(values[at])
  return total / values.length
}

/** The inputs' positions, by the mean size of their contributions, the largest first. */
export function rankInputs({ contributions }: Explanation): { input: number; size: number }[] {
  return contributions
    .map((values, input) => ({ input, size: meanSize(values) }))
    .sort((a, b) => b.size - a.size)
}
