import { z } from 'zod'
import type { PackedResults } from '#core/experiment/results/packed-results'
import type { PlanVerdict } from '../library-types'
import type {
  ExperimentEntry,
  Importance,
  InterruptedRun,
  MethodCurves,
  RunProgress,
} from '#core/experiment/results/types'
import { lensSchema } from '#core/experiment/lens/lens'
import { id, nothing, plan, position } from './fields'

export const experimentCalls = {
  'experiments.check': plan,
  'experiments.start': plan,
  'experiments.resume': z.strictObject({ id }),
  'experiments.cancel': z.strictObject({ id }),
  'experiments.interrupted': nothing,
  'experiments.progress': nothing,
  'experiments.list': nothing,
  'experiments.results': z.strictObject({ id, lens: lensSchema.optional() }),
  'experiments.curves': z.strictObject({ id, dataset: position }),
  'experiments.importance': z.strictObject({ id, dataset: position, method: position }),
  'experiments.remove': z.strictObject({ id }),
}

export interface ExperimentAnswers {
  'experiments.check': PlanVerdict
  'experiments.start': { id: number }
  'experiments.resume': { id: number }
  'experiments.cancel': undefined
  'experiments.interrupted': InterruptedRun[]
  /** The runs under way, for a window that has just loaded. */
  'experiments.progress': RunProgress[]
  'experiments.list': ExperimentEntry[]
  'experiments.results': PackedResults
  'experiments.curves': MethodCurves[]
  'experiments.importance': Importance[]
  'experiments.remove': undefined
}
