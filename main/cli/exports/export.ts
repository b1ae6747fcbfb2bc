import { once } from 'node:events'
import type { Lens } from '#core/experiment/results/types'
import { writeFileAtomically, type Engine } from '#engine/index'
import type { GlobalFlags } from '../flags'
import { writeOutput } from '../output'

/** The flags that every export may have. */
export interface ExportFlags extends GlobalFlags, Lens {
  format?: string
  metric?: string[]
  dataset?: string[]
  method?: string[]
  training?: boolean
  ibaAlpha?: number
  averaging: 'mean' | 'pooled'
  out?: string
}

export type Export = (engine: Engine, id: number, flags: ExportFlags) => Promise<void>

/** To the file, or without one to standard output. */
export async function deliver(pieces: Iterable<string>, out: string | undefined): Promise<void> {
  if (out !== undefined) return writeFileAtomically(out, pieces)
  for (const piece of pieces) {
    if (!writeOutput(piece)) await once(process.stdout, 'drain')
  }
}
