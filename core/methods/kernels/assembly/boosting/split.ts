import { proposedScore, splitFeature } from './candidate'
import { proposeCategories } from './categories'
import { leafScore } from './newton-step'
import { FEATURE, VALUE } from './node'
import { proposeThreshold } from './thresholds'
import { featureUses, minGain, quadCount } from './workspace'

const NOMINAL = 2
/** A smaller share of the node's own score is float32 rounding, not gain. */
const LEAST_GAIN: f64 = 1e-6

/** Writes the best split's feature, gain and bins to the node. False if none gains enough. */
export function findSplit(histogram: usize, node: usize): bool {
  const unsplit = leafScore(load<f32>(histogram), load<f32>(histogram, 4))
  const least = unsplit + max(minGain, unsplit * LEAST_GAIN)
  let score = proposeThreshold(histogram, node) ? max(least, proposedScore()) : least
  for (let feature: usize = 0; feature < quadCount << 2; feature++) {
    if (load<u8>(featureUses + feature) !== NOMINAL) continue
    score = proposeCategories(histogram, feature, node, score)
  }
  if (!(score > least)) return false
  store<u32>(node, splitFeature, FEATURE)
  store<f32>(node, <f32>(score - unsplit), VALUE)
  return true
}
