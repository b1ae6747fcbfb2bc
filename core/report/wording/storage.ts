// The words that the app and the command share for deleting, and for files that have changed.
import { counted, listed, quoted } from '#core/base/text'

export function roughSize(bytes: number): string {
  if (bytes >= 1e9) return `${(bytes / 1e9).toFixed(1)} GB`
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.ceil(bytes / 1e3)} kB`
}

/** A data set whose file is no longer as it was read. */
export interface SourceChange {
  name: string
  path: string
  kind: 'modified' | 'missing'
}

/** What goes with an experiment that is deleted. */
export interface Footprint {
  jobs: number
  /** Those that stay, since another experiment has them too. */
  sharedJobs: number
  /** The names of its imported methods. */
  imported: string[]
  /** The names of the data sets whose stored copy nothing else uses. */
  copies: string[]
  bytes: number
}

export function describeFootprint(footprint: Footprint): string {
  const { jobs, sharedJobs, imported, copies, bytes } = footprint
  const parts = [
    `the results of ${counted(jobs, 'job')}`,
    imported.length > 0 && `the imported predictions of ${listed(imported.map(quoted), 4)}`,
    copies.length > 0 && `the only stored copy of ${listed(copies.map(quoted), 4)}`,
  ].filter(Boolean)
  const shared =
    sharedJobs > 0 ? ` Other experiments keep ${counted(sharedJobs, 'shared job')}.` : ''
  return `This also deletes ${parts.join(', and ')}. That frees about ${roughSize(bytes)}.${shared} Data files and presets stay.`
}

/** A sentence for each kind of change that there is. */
export function describeChanges(changes: SourceChange[]): string[] {
  const endings = { modified: 'changed since being read', missing: 'been moved or deleted' }
  return Object.entries(endings).flatMap(([kind, ending]) => {
    const names = changes.filter((change) => change.kind === kind).map(({ name }) => quoted(name))
    if (names.length === 0) return []
    const subject =
      names.length === 1 ? `file of ${listed(names)} has` : `files of ${listed(names, 3)} have`
    return `The ${subject} ${ending}.`
  })
}
