// Which lenses are allowed, and on which experiments.
import { z } from 'zod'
import { InputError } from '#core/base/errors'
import type { DatasetSummary } from '#core/data/summary-types'
import type { ExperimentResults, Lens } from '../results/types'

export const lensSchema = z.strictObject({
  threshold: z.number().min(0).max(1).optional(),
  swapPositive: z.boolean().optional(),
}) satisfies z.ZodType<Lens>

export function isOn({ threshold, swapPositive }: Lens): boolean {
  return threshold !== undefined || swapPositive === true
}

export const hasTwoClasses = ({ classes }: DatasetSummary): boolean => classes.length === 2

export const ONLY_LABELS = 'There are no scores to apply a threshold to.'

export const NEEDS_TWO_CLASSES =
  'With more than two classes the highest score decides, so there is no threshold and no positive class.'

/** Why no lens would change anything, or null if one would. */
export function whyNoLens({ datasets }: Pick<ExperimentResults, 'datasets'>): string | null {
  return datasets.some(({ summary }) => hasTwoClasses(summary)) ? null : NEEDS_TWO_CLASSES
}

export function checkLens(lens: Lens, experiment: Pick<ExperimentResults, 'datasets'>): void {
  if (!lensSchema.safeParse(lens).success) {
    throw new InputError(`A threshold must be a number from 0 to 1, not ${lens.threshold}.`)
  }
  const reason = isOn(lens) ? whyNoLens(experiment) : null
  if (reason !== null) throw new InputError(`No data set here has two classes. ${reason}`)
}
