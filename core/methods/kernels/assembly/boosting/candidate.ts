// The best split that has been found for the node at hand.
import { leafScore } from './newton-step'

export let splitFeature: usize
export let leftRows: i32
export let leftGradient: f64
export let leftCurvature: f64
export let rightGradient: f64
export let rightCurvature: f64

/** From the sums of one side and of the whole node. */
export function propose(
  feature: usize,
  sums: usize,
  isLeft: bool,
  gradient: f64,
  curvature: f64,
  rows: f32,
): void {
  const otherGradient = load<f32>(sums) - gradient
  const otherCurvature = load<f32>(sums, 4) - curvature
  splitFeature = feature
  leftRows = <i32>(isLeft ? rows : load<f32>(sums, 8) - rows)
  leftGradient = isLeft ? gradient : otherGradient
  leftCurvature = isLeft ? curvature : otherCurvature
  rightGradient = isLeft ? otherGradient : gradient
  rightCurvature = isLeft ? otherCurvature : curvature
}

export function proposedScore(): f64 {
  return leafScore(leftGradient, leftCurvature) + leafScore(rightGradient, rightCurvature)
}
