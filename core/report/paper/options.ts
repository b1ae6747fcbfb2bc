import type { z } from 'zod'
import { tableOptionsSchema } from '../tables/table-options'

/** The table options that can hold for all of a paper's tables. */
export const paperOptionsSchema = tableOptionsSchema.omit({
  layout: true,
  datasets: true,
  caption: true,
  label: true,
})

export type PaperOptions = z.infer<typeof paperOptionsSchema>

/** Leaves out the options that concern a single table. */
export function paperOptionsOf(options: PaperOptions): PaperOptions {
  return paperOptionsSchema.strip().parse(options)
}
