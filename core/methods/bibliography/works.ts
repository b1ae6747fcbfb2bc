import { EVALUATION_WORKS } from './evaluation'
import { LEARNER_WORKS } from './learners'
import { SAMPLER_WORKS } from './samplers'
import { describeWork, type Work } from './work'

const ALL = { ...SAMPLER_WORKS, ...LEARNER_WORKS, ...EVALUATION_WORKS }

/** Also the work's key in BibTeX. */
export type ReferenceKey = keyof typeof ALL

export const WORKS: Record<ReferenceKey, Work> = ALL

interface Sources {
  references: ReferenceKey[]
  citation: string
}

/** A declaration's sources. */
export function citing(...references: ReferenceKey[]): Sources {
  return { references, citation: references.map((key) => describeWork(WORKS[key])).join(' ') }
}

/** For a method that takes its idea from a paper, but not every detail. */
export function adapting(...references: ReferenceKey[]): Sources & { adapted: true } {
  return { references, citation: `After ${citing(...references).citation}`, adapted: true }
}
