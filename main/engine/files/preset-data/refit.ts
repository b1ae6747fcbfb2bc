// Holds a data set's choices against its file as it is now.
import type { ImportPreview } from '#core/api/library-types'
import type { Finding } from '#core/base/findings/finding'
import { areSameColumns, fitChoices, type Fit, type Layout } from '#core/data/fit-choices'
import type { ReadOptions } from '#core/data/options'
import type { DatasetReference } from '#core/experiment/preset/types'

/** Looks at files and keeps nothing, in a worker or in this thread. */
export interface FileInspector {
  expand(reference: DatasetReference): Promise<{ files: DatasetReference[]; notes: Finding[] }>
  peek(reference: DatasetReference): Promise<{ columnNames: string[] }>
  preview(reference: DatasetReference): Promise<ImportPreview>
}

/** `flags` were given for the file as it is now. They are no part of the options that come back. */
export async function refit(
  inspector: FileInspector,
  { path, ...options }: DatasetReference,
  before: Layout | undefined,
  flags: ReadOptions = {},
): Promise<Fit> {
  const { columnNames } = await inspector.peek({ ...options, ...flags, path })
  // Reading it will tell why it has no columns.
  if (columnNames.length === 0) return { options, notes: [], misfits: [] }
  const fit = fitChoices(options, before?.columnNames, columnNames, flags)
  const isSettled =
    (options.class ?? flags.class) !== undefined ||
    fit.misfits.some(({ code }) => code === 'width-changed')
  if (isSettled || before?.className === undefined) return fit
  if (areSameColumns(before.columnNames, columnNames)) return fit

  // A class that is still detected stays so, and keeps any doubt or caution that it has.
  const column = before.className
  const now = await inspector.preview({ ...fit.options, ...flags, path })
  if (now.error === null && now.summary.className === column) return fit
  const pinned = fitChoices({ ...options, class: column }, before.columnNames, columnNames, flags)
  if (pinned.options.class === undefined) return pinned
  return { ...pinned, notes: [{ code: 'class-followed', column }, ...pinned.notes] }
}
