// Focal boosting written straight from its formulas: doubles, no bins, every split tried.
import type { Column } from '#core/data/columns'
import type { LabelledRows } from '#core/data/rows'

export function focal(raw: number, label: number, gamma: number, w = 1) {
  const s = label === 1 ? 1 : -1
  const [p, q] = [1 / (1 + Math.exp(-s * raw)), 1 / (1 + Math.exp(s * raw))]
  const lnP = -Math.log1p(Math.exp(-s * raw))
  const g = w * s * q ** gamma * (gamma * p * lnP - q)
  const h = w * q ** gamma * p * (gamma * lnP * (q - gamma * p) + (2 * gamma + 1) * q)
  return { loss: -w * q ** gamma * lnP, g, h, curvature: Math.max(h, Math.abs(g) * p) }
}

const total = (values: number[]) => values.reduce((a, b) => a + b, 0)

/** Every way to send rows left: each threshold and side for the missing, or each category subset. */
function* partitions({ kind, values }: Column, rows: number[]) {
  const distinct = [...new Set(rows.map((row) => values[row]))]
  if (kind === 'nominal') {
    for (let subset = 1; subset < 2 ** (distinct.length - 1); subset++) {
      yield (row: number) => Boolean((subset >> distinct.indexOf(values[row])) & 1)
    }
    return
  }
  for (const threshold of distinct.filter((value) => !Number.isNaN(value))) {
    yield (row: number) => values[row] <= threshold
    yield (row: number) => !(values[row] > threshold)
  }
}

export interface SlowSettings {
  gamma: number
  rounds: number
  maxDepth: number
  learningRate: number
  classWeight: number
  l2: number
  l1?: number
  minGain?: number
  minLeafRows: number
  maxStep: number
}

/** Returns the training rows' raw scores, and the mean loss after each round. */
export function slowBoosting({ features, labels }: LabelledRows, settings: SlowSettings) {
  const { gamma, l2, maxStep, l1 = 0, minGain = 0 } = settings
  const all = Array.from(labels, (_, row) => row)
  const weights = all.map((row) => (labels[row] === 1 ? settings.classWeight : 1))
  const termsAt = (raw: number[]) =>
    all.map((row) => focal(raw[row], labels[row], gamma, weights[row]))
  const meanLoss = (raw: number[]) => total(termsAt(raw).map(({ loss }) => loss)) / total(weights)

  let [low, high] = [-10, 10]
  while (high - low > 1e-9) {
    const [a, b] = [(2 * low + high) / 3, (low + 2 * high) / 3]
    if (meanLoss(all.map(() => a)) < meanLoss(all.map(() => b))) high = b
    else low = a
  }
  const raw = all.map(() => low)
  const losses = [meanLoss(raw)]

  for (let round = 0; round < settings.rounds; round++) {
    const terms = termsAt(raw)
    const leaf = (rows: number[]) => {
      const g = total(rows.map((row) => terms[row].g))
      const h = total(rows.map((row) => terms[row].curvature)) + l2
      const step = Math.max(
        -maxStep,
        Math.min(maxStep, (-Math.sign(g) * Math.max(0, Math.abs(g) - l1)) / h),
      )
      return { step, fall: -(g * step + (h * step * step) / 2 + l1 * Math.abs(step)) }
    }
    const grow = (rows: number[], depth: number) => {
      let best = { fall: leaf(rows).fall * (1 + 1e-6) + minGain / 2, sides: [] as number[][] }
      for (const column of depth < settings.maxDepth ? features : []) {
        for (const goesLeft of partitions(column, rows)) {
          const sides = [rows.filter(goesLeft), rows.filter((row) => !goesLeft(row))]
          if (sides.some((side) => side.length < settings.minLeafRows)) continue
          const fall = leaf(sides[0]).fall + leaf(sides[1]).fall
          if (fall > best.fall) best = { fall, sides }
        }
      }
      for (const side of best.sides) grow(side, depth + 1)
      if (best.sides.length > 0) return
      const { step } = leaf(rows)
      for (const row of rows) raw[row] += settings.learningRate * step
    }
    grow(all, 0)
    losses.push(meanLoss(raw))
  }
  return { raw, losses }
}
