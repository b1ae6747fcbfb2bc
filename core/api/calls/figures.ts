import { z } from 'zod'
import { lensSchema } from '#core/experiment/lens/lens'
import { FIGURE_FORMATS, FIGURE_WIDTHS, type Figure } from '#core/report/figures/figure'
import { figureSchema } from '#core/report/figures/figure-schema'
import { figureRequest } from '#core/report/figures/request'
import { id } from './fields'

/** A request is copied as JSON, which turns a figure's NaN gaps into null. */
function withGaps(value: unknown): unknown {
  if (value === null) return NaN
  if (typeof value !== 'object') return value
  if (Array.isArray(value)) return value.map(withGaps)
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withGaps(part)]))
}

const printed = z.strictObject({
  figure: z.preprocess(withGaps, figureSchema),
  width: z.enum(FIGURE_WIDTHS),
})

export const figureCalls = {
  'figures.build': z.strictObject({ id, request: figureRequest, lens: lensSchema.optional() }),
  'figures.preview': printed,
  'figures.save': printed.extend({ format: z.enum(FIGURE_FORMATS) }),
}

export interface FigureAnswers {
  'figures.build': Figure
  /** `image` is a data URL. */
  'figures.preview': { image: string; notes: string[] }
  /** Null when the user cancels. */
  'figures.save': { path: string; notes: string[] } | null
}
