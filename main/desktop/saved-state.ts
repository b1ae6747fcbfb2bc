import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { viewSchema, type View } from '#core/api/calls/app'
import { writeFileAtomically } from '#engine/index'

const MOST_RECENT_FILES = 10
const MOST_VIEWS = 20

const size = z.int().min(1)
const rememberedSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: size, height: size }).optional(),
  maximised: z.boolean().default(false),
  /** Where the last dialog ended. */
  folder: z.string().optional(),
  recentFiles: z.array(z.string()).default([]),
  /** Where the window was left, for each of the latest databases. */
  views: z.array(z.object({ database: z.string(), view: viewSchema })).catch([]),
})

export type Remembered = z.output<typeof rememberedSchema>

function read(path: string): Remembered {
  try {
    return rememberedSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return rememberedSchema.parse({})
  }
}

/** Conveniences that belong to this desktop and not to a database. Losing them stops nothing. */
export class SavedState {
  values: Remembered

  constructor(private readonly path: string) {
    this.values = read(path)
  }

  update(changes: Partial<Remembered>): void {
    this.values = { ...this.values, ...changes }
    try {
      writeFileAtomically(this.path, JSON.stringify(this.values))
    } catch (error) {
      console.warn(`Could not remember the window's state: ${String(error)}`)
    }
  }

  viewOf(database: string): View | null {
    return this.values.views.find((own) => own.database === database)?.view ?? null
  }

  rememberView(database: string, view: View): void {
    const others = this.values.views.filter((own) => own.database !== database)
    this.update({ views: [{ database, view }, ...others].slice(0, MOST_VIEWS) })
  }

  addRecentFiles(paths: string[]): void {
    const newestFirst = new Set([...paths, ...this.values.recentFiles])
    this.update({ recentFiles: [...newestFirst].slice(0, MOST_RECENT_FILES) })
  }
}
