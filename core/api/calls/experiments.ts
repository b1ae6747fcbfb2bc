import { z } from 'zod'
import type { ImportReport } from '#core/analysis/imported/types'
import type { ExperimentEntry, InterruptedRun, RunProgress } from '#core/experiment/results/types'
import type { Footprint, SourceChange } from '#core/report/wording/storage'
import type { ExperimentAsPreset, OpenReport, PlanVerdict } from '../library-types'
import { call, id, name, plan, type Saved } from './call'

export const experimentCalls = {
  'experiments.check': call(plan).returns<PlanVerdict>(),
  'experiments.start': call(plan).returns<{ id: number }>(),
  'experiments.resume': call({ id }).returns<{ id: number }>(),
  'experiments.cancel': call({ id }),
  'experiments.interrupted': call().returns<InterruptedRun[]>(),
  /** The runs under way, for a window that has just loaded. */
  'experiments.progress': call().returns<RunProgress[]>(),
  'experiments.list': call().returns<ExperimentEntry[]>(),
  'experiments.changes': call({ id }).returns<SourceChange[]>(),
  'experiments.footprint': call({ id }).returns<Footprint>(),
  'experiments.annotate': call({ id, name: z.string(), note: z.string() }),
  'experiments.asPreset': call({ id }).returns<ExperimentAsPreset>(),
  'experiments.remove': call({ id }),

  'experiments.importFiles': call().returns<OpenReport | null>(),
  'experiments.exportFile': call({ id }).returns<Saved>(),
  'experiments.exportFolds': call({
    id,
    suggestedName: name,
    side: z.enum(['test', 'training']),
  }).returns<Saved>(),
  'experiments.importScores': call({
    id,
    replace: z.boolean().optional(),
  }).returns<ImportReport | null>(),
  'experiments.removeImported': call({ id, name: z.string() }),
}
