import { once } from 'node:events'
import type { Lens } from '#core/experiment/results/types'
import { writeFileAtomically } from '#engine/files/files'
import type { Store } from '#engine/store/store'
import type { Given } from '../flag-checks'
import { writeOutput, type GlobalFlags } from '../output'

/** The flags that every export may have. */
export interface ExportFlags extends GlobalFlags, Lens, Given {
  format?: string
  metric?: string[]
  dataset?: string[]
  method?: string[]
  training?: boolean
  ibaAlpha?: number
  averaging: 'mean' | 'pooled'
  out?: string
}

export type Export = (store: Store, id: number, flags: ExportFlags) => Promise<void>

/** To the file, or without one to standard output. */
export async function deliver(pieces: Iterable<string>, out: string | undefined): Promise<void> {
  if (out !== undefined) return writeFileAtomically(out, pieces)
  for (const piece of pieces) {
    if (!writeOutput(piece)) await once(process.stdout, 'drain')
  }
}
