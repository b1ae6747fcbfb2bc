// Sequential minimal optimisation with the second-order choice of Fan, Chen and Lin (2005).
//
// It maximises Σ yβ − ½ βᵀKβ with Σ β = 0, where β = yα lies between 0 and the row's signed cost.
// The slope along β is y − Kβ. Each step raises one β and lowers another by as much.
import { lineOf } from './cache'
import { selfSimilarity } from './similarity'
import {
  betas,
  diagonal,
  fallBarriers,
  paddedRows,
  riseBarriers,
  signedCosts,
  slopes,
} from './workspace'

/** Stands in for the curvature between equal rows. */
const LEAST_CURVATURE: f64 = 1e-12

/** Of the rows whose β can rise. */
let steepestRow: i32 = -1
let steepestSlope: f64 = 0

function startAtZero(): void {
  for (let row = 0; row < i32(paddedRows); row++) {
    store<f64>(diagonal + row * 8, selfSimilarity(row))
    store<f64>(slopes + row * 8, entry(signedCosts, row) > 0 ? 1 : -1)
    setBeta(row, 0)
  }
  updateSlopes(0, diagonal, diagonal)
}

function entry(array: usize, row: i32): f64 {
  return load<f64>(array + row * 8)
}

function ceilingOf(row: i32): f64 {
  return max(entry(signedCosts, row), 0)
}

function floorOf(row: i32): f64 {
  return min(entry(signedCosts, row), 0)
}

function setBeta(row: i32, beta: f64): void {
  store<f64>(betas + row * 8, beta)
  store<f64>(riseBarriers + row * 8, beta < ceilingOf(row) ? 0 : Infinity)
  store<f64>(fallBarriers + row * 8, beta > floorOf(row) ? 0 : Infinity)
}

/** Takes a step into the slopes, and finds the steepest row that can rise. */
function updateSlopes(step: f64, risen: usize, fallen: usize): void {
  const steps = f64x2.splat(step)
  const slopesAt = slopes
  const barriers = riseBarriers
  const end = paddedRows * 8
  let best = f64x2.splat(-Infinity)
  steepestRow = -1
  steepestSlope = -Infinity
  for (let at: usize = 0; at < end; at += 16) {
    const change = f64x2.mul(steps, f64x2.sub(v128.load(risen + at), v128.load(fallen + at)))
    const slope = f64x2.sub(v128.load(slopesAt + at), change)
    v128.store(slopesAt + at, slope)
    const open = f64x2.sub(slope, v128.load(barriers + at))
    if (!v128.any_true(f64x2.gt(open, best))) continue
    const first = f64x2.extract_lane(open, 0)
    const second = f64x2.extract_lane(open, 1)
    steepestRow = i32(at >> 3) + i32(second > first)
    steepestSlope = max(first, second)
    best = f64x2.splat(steepestSlope)
  }
}

/** The row whose fall gains most with the steepest's rise, or −1 if no gap reaches `tolerance`. */
function choosePartner(line: usize, tolerance: f64): i32 {
  const top = f64x2.splat(steepestSlope)
  const own = f64x2.splat(entry(diagonal, steepestRow))
  const least = f64x2.splat(LEAST_CURVATURE)
  const zero = f64x2.splat(0)
  const slopesAt = slopes
  const diagonalAt = diagonal
  const barriers = fallBarriers
  const end = paddedRows * 8
  let widest = zero
  let best = zero
  let partner = -1
  for (let at: usize = 0; at < end; at += 16) {
    const open = f64x2.add(v128.load(slopesAt + at), v128.load(barriers + at))
    const gap = f64x2.pmax(f64x2.sub(top, open), zero)
    widest = f64x2.pmax(widest, gap)
    const shared = v128.load(line + at)
    const both = f64x2.add(own, v128.load(diagonalAt + at))
    const curvature = f64x2.pmax(f64x2.sub(both, f64x2.add(shared, shared)), least)
    const square = f64x2.mul(gap, gap)
    if (!v128.any_true(f64x2.gt(square, f64x2.mul(best, curvature)))) continue
    const gains = f64x2.div(square, curvature)
    const first = f64x2.extract_lane(gains, 0)
    const second = f64x2.extract_lane(gains, 1)
    partner = i32(at >> 3) + i32(second > first)
    best = f64x2.splat(max(first, second))
  }
  return v128.any_true(f64x2.ge(widest, f64x2.splat(tolerance))) ? partner : -1
}

function movePair(rising: i32, falling: i32, line: usize): void {
  const curvature = entry(diagonal, rising) + entry(diagonal, falling) - 2 * entry(line, falling)
  const unbounded = (steepestSlope - entry(slopes, falling)) / max(curvature, LEAST_CURVATURE)
  const roomAbove = ceilingOf(rising) - entry(betas, rising)
  const roomBelow = entry(betas, falling) - floorOf(falling)
  const step = min(unbounded, min(roomAbove, roomBelow))
  // A β that reaches its bound is put on it exactly, whatever the rounding.
  setBeta(rising, step < roomAbove ? entry(betas, rising) + step : ceilingOf(rising))
  setBeta(falling, step < roomBelow ? entry(betas, falling) - step : floorOf(falling))
  updateSlopes(step, line, lineOf(falling))
}

/** Whether it reached the optimum within `mostSteps`. */
export function solve(tolerance: f64, mostSteps: i32): bool {
  startAtZero()
  for (let steps = 0; steepestRow >= 0; steps++) {
    const line = lineOf(steepestRow)
    const partner = choosePartner(line, tolerance)
    if (partner < 0) break
    if (steps === mostSteps) return false
    movePair(steepestRow, partner, line)
  }
  return true
}
