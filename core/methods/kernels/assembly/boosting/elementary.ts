// exp and log in float32, four at a time. Each polynomial has the least relative error for its degree.

// V8 rebuilds a vector literal at each use, and keeps one that was loaded in a register.
const EXP = memory.data<f32>([
  // 2^-58 is 3e-18, which keeps every later product clear of the slow subnormal numbers.
  -58,
  // Adding 1.5 · 2^23 rounds to a whole number, and leaves that number in the low bits.
  12582912,
  // 2^r for |r| ≤ ½, within 1e-7.
  1, 0.693146978, 0.240222421, 0.0555073372, 0.00967151264, 0.00132647333,
])
// 2·atanh(t) / t in powers of t², for t ≤ ⅓, within 2e-7.
const LOG = memory.data<f32>([2, 0.666734832, 0.396359726, 0.339835419])

/** Writes e^(−rate · |x|) for each x. */
export function decay(values: usize, results: usize, bytes: usize, rate: f32): void {
  const factor = f32x4.splat(-rate * Mathf.LOG2E)
  const lowest = v128.load32_splat(EXP)
  const rounder = v128.load32_splat(EXP, 4)
  const c0 = v128.load32_splat(EXP, 8)
  const c1 = v128.load32_splat(EXP, 12)
  const c2 = v128.load32_splat(EXP, 16)
  const c3 = v128.load32_splat(EXP, 20)
  const c4 = v128.load32_splat(EXP, 24)
  const c5 = v128.load32_splat(EXP, 28)
  for (const end = values + bytes; values < end; values += 16, results += 16) {
    const power = f32x4.pmax(f32x4.mul(f32x4.abs(v128.load(values)), factor), lowest)
    const shifted = f32x4.add(power, rounder)
    const r = f32x4.sub(power, f32x4.sub(shifted, rounder))
    const r2 = f32x4.mul(r, r)
    const top = f32x4.add(
      f32x4.add(c2, f32x4.mul(r, c3)),
      f32x4.mul(r2, f32x4.add(c4, f32x4.mul(r, c5))),
    )
    const series = f32x4.add(f32x4.add(c0, f32x4.mul(r, c1)), f32x4.mul(r2, top))
    v128.store(results, i32x4.add(series, i32x4.shl(shifted, 23)))
  }
}

/** Writes ln(1 + x) for each x in [0, 1], as 2·atanh(x / (2 + x)). */
export function logOnePlus(values: usize, results: usize, bytes: usize): void {
  const two = v128.load32_splat(LOG)
  const c1 = v128.load32_splat(LOG, 4)
  const c2 = v128.load32_splat(LOG, 8)
  const c3 = v128.load32_splat(LOG, 12)
  for (const end = values + bytes; values < end; values += 16, results += 16) {
    const x = v128.load(values)
    const t = f32x4.div(x, f32x4.add(x, two))
    const t2 = f32x4.mul(t, t)
    const tail = f32x4.mul(t2, f32x4.add(c1, f32x4.mul(t2, f32x4.add(c2, f32x4.mul(t2, c3)))))
    v128.store(results, f32x4.mul(t, f32x4.add(two, tail)))
  }
}
