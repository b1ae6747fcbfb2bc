import type { Job } from '#core/experiment/job/job'
import { parsePreset } from '#core/experiment/preset/parse'

/** The first fold of a method as a preset would give it. */
export function jobOf(method: object, validation: object = { folds: 3 }): Job {
  const preset = parsePreset({ validation, methods: [method] }, 'The test')
  return { pipeline: preset.methods[0], validation: preset.validation, seed: 1, repeat: 1, fold: 1 }
}
