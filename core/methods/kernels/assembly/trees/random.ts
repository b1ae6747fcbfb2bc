// Steele, Lea and Flood's SplitMix64. Calling out to JavaScript for each draw would cost more
// than growing the tree.
import { int, setInt } from './arrays'
import { draws, rowCount } from './workspace'

let state: u64 = 0

export function seed(high: u32, low: u32): void {
  state = joined(high, low)
}

function joined(high: u32, low: u32): u64 {
  return ((high as u64) << 32) | (low as u64)
}

function advanced(from: u64): u64 {
  return from + joined(0x9e3779b9, 0x7f4a7c15)
}

function mixed(bits: u64): u64 {
  bits = (bits ^ (bits >> 30)) * joined(0xbf58476d, 0x1ce4e5b9)
  return (bits ^ (bits >> 27)) * joined(0x94d049bb, 0x133111eb)
}

function nextBits(): u64 {
  state = advanced(state)
  return inline.always(mixed(state))
}

function scaled(bits: u64, count: i32): i32 {
  return (((bits >> 26) * (count as u64)) >> 38) as i32
}

/** Uniform on 0, 1, …, count − 1, to within 2⁻³⁸. `count` is below 2²⁶. */
export function below(count: i32): i32 {
  return scaled(inline.always(nextBits()), count)
}

/** Fills `draws` with how often each row comes up in `rowCount` draws with replacement. */
export function drawBootstrap(): void {
  const times = draws
  const rows = rowCount
  let current = state
  memory.fill(times, 0, (rows as usize) << 2)
  for (let draw = 0; draw < rows; draw++) {
    current = advanced(current)
    const row = scaled(inline.always(mixed(current)), rows)
    setInt(times, row, int(times, row) + 1)
  }
  state = current
}

/** Uniform on [0, 1). */
export function fraction(): f64 {
  return f64(nextBits() >> 11) / f64(u64(1) << 53)
}
