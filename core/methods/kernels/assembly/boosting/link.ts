// In float64. AssemblyScript compiles its own exp and log into the kernel, so they give the same
// bits on every engine.

const WIDEST_START: f64 = 30
const HALVINGS = 60

function sigmoid(value: f64): f64 {
  const small = Math.exp(-abs(value))
  return (value >= 0 ? 1 : small) / (1 + small)
}

/** Writes each row's shares of the negative and the positive class. */
export function classShares(scores: usize, rowCount: i32, shares: usize): void {
  for (let row = 0; row < rowCount; row++) {
    const positive = sigmoid(load<f32>(scores + (row << 2)))
    store<f64>(shares + (row << 4), 1 - positive)
    store<f64>(shares + (row << 4), positive, 8)
  }
}

/** How fast a row's loss falls as its margin, the raw score of its true class, rises. */
function descent(margin: f64, gamma: f64): f64 {
  const p = sigmoid(margin)
  const q = sigmoid(-margin)
  return Math.exp(gamma * Math.log(q)) * (q - gamma * p * Math.log(p))
}

/**
 * The constant raw score with the least focal loss. At γ = 0 it is the log-odds. Above that, the
 * log-odds would put every minority row where the loss curves downward, and training can diverge.
 */
export function bestConstant(positiveWeight: f64, negativeWeight: f64, gamma: f64): f64 {
  let low = -WIDEST_START
  let high = WIDEST_START
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2
    const pull = positiveWeight * descent(middle, gamma) - negativeWeight * descent(-middle, gamma)
    if (pull === 0) return middle
    if (pull > 0) low = middle
    else high = middle
  }
  return (low + high) / 2
}
