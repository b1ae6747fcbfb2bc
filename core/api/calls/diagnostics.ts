import { z } from 'zod'
import type { HardnessReport } from '#core/analysis/diagnostics/hardness'
import type { LeakedRuns } from '#core/analysis/diagnostics/leakage'
import type { MisclassifiedReport } from '#core/analysis/diagnostics/misclassified'
import { id, position } from './fields'

/** Without `methods`, all to which the diagnostic applies. */
const subject = z.strictObject({ id, dataset: position, methods: z.array(position).optional() })
const ofClass = subject.extend({ class: z.string().optional() })

export const diagnosticCalls = {
  'diagnostics.leakage': subject,
  'diagnostics.hardness': ofClass.extend({ easyAbove: z.number().optional() }),
  'diagnostics.misclassified': ofClass.extend({ top: z.int().min(1).optional() }),
}

/** Those that train answer null when they are cancelled. */
export interface DiagnosticAnswers {
  'diagnostics.leakage': LeakedRuns | null
  'diagnostics.hardness': HardnessReport | null
  'diagnostics.misclassified': MisclassifiedReport
}
