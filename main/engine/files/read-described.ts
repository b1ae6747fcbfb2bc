// It imports every reader, so only workers and the command line use it.
import { withGuesses } from '#core/data/answers'
import type { Dataset } from '#core/data/dataset'
import { classColumnDoubts } from '#core/data/roles/class-column'
import type { Description } from '#core/data/summary'
import type { DatasetReference } from '#core/experiment/preset/types'
import { describeSource } from './describe-source'
import { loadSource } from './load-source'

type Progress = (share: number) => void

/** Another class column takes another reading, which keeps the doubt that led to it. */
async function loadAsGuessed(reference: DatasetReference, onProgress?: Progress): Promise<Dataset> {
  const first = await loadSource(reference, onProgress)
  const doubts = reference.acceptDoubts ? classColumnDoubts(first, reference) : []
  if (doubts.length === 0) return first
  const { reading, ...again } = await loadSource(withGuesses(reference, doubts), onProgress)
  return { ...again, reading: { ...reading, doubts: [...doubts, ...reading.doubts] } }
}

export async function readDescribed(
  reference: DatasetReference,
  onProgress?: Progress,
): Promise<Description & { dataset: Dataset }> {
  const dataset = await loadAsGuessed(reference, onProgress)
  return { dataset, ...describeSource(dataset, reference) }
}
