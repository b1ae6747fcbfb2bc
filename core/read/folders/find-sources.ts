// Which data sets a folder or an archive holds, and which one an address means.
import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { counted, listed, nearest, quoted } from '#core/base/text'
import { MOST_ENTRIES } from '../archives/limits'
import { unwrapped } from '../archives/unwrap'
import { foldSetsAmong, type FoldSet } from '../folds/fold-set'
import { fileError } from '../table'
import type { Entry, FileEntry, FolderEntry } from './entry'
import { isHidden, partitionName, roleByName, stemOf } from './file-names'
import { looksLikeData } from './looks-like-data'

/** One data set, not yet read. */
export type Source = FileEntry | FoldSet

/** What an address leads to. */
export type Place = Entry | FoldSet

const MOST_LEVELS = 16

interface Search {
  root: string
  visited: number
  /** The files that were not taken, though their names do not show them to be something else. */
  passedOver: string[]
}

/** The order is that of a table's rows, so Windows' separator must not change it. */
function byName(a: { path: string }, b: { path: string }): number {
  return a.path.replaceAll('\\', '/') < b.path.replaceAll('\\', '/') ? -1 : 1
}

/** A file that cannot be looked into is kept, so that reading it reports why. */
async function sourcesOfEntry(entry: Entry, search: Search, level: number): Promise<Source[]> {
  if (entry.kind === 'folder') return sourcesOfFolder(entry, search, level + 1)
  const role = roleByName(entry.name)
  if (role === 'companion') return []
  if (role === 'table') return [entry]
  let content: Entry
  try {
    content = await unwrapped(entry)
    if (content.kind === 'file') {
      if (looksLikeData(await content.head())) return [entry]
      search.passedOver.push(entry.path)
      return []
    }
  } catch (error) {
    if (error instanceof InputError) return [entry]
    throw error
  }
  const inside = await sourcesOfFolder(content, search, level + 1)
  // A zip of one data set stands for it, and need not stay in memory.
  return inside.length === 1 ? [entry] : inside
}

async function sourcesOfFolder(
  folder: FolderEntry,
  search: Search,
  level: number,
): Promise<Source[]> {
  const entries = folder.entries().filter(({ name }) => !isHidden(name))
  search.visited += entries.length
  if (search.visited > MOST_ENTRIES || level > MOST_LEVELS) {
    const cause = `it holds over ${MOST_ENTRIES} files, or folders over ${MOST_LEVELS} deep.`
    throw fileError(search.root, `${cause} Choose one of the folders in it.`)
  }
  const sets = foldSetsAmong(folder.path, entries)
  const others: Source[] = []
  for (const entry of entries) {
    const isPartition = entry.kind === 'file' && partitionName(entry.name)
    if (!isPartition) others.push(...(await sourcesOfEntry(entry, search, level)))
  }
  // The whole file beside its own partitions is the same data again.
  const isWhole = (other: Source): boolean =>
    other.kind === 'file' && stemOf(other.name) === sets[0].whole
  if (sets.length === 1 && others.every(isWhole)) return [{ ...sets[0], path: folder.path }]
  return [...sets, ...others].sort(byName)
}

/** The data sets in a folder or a zip, or else the file itself, unwrapped. Never none. */
async function sourcesIn(place: Place, passedOver: string[] = []): Promise<Source[]> {
  const content = place.kind === 'folds' ? place : await unwrapped(place)
  if (content.kind !== 'folder') return [content]
  const sources = await sourcesOfFolder(content, { root: place.path, visited: 0, passedOver }, 0)
  if (sources.length > 0) return sources
  const kinds = 'KEEL, ARFF, delimited text, LIBSVM or Excel'
  throw new InputError(`${place.path} holds no data files (${kinds}).`)
}

function pathWithin(place: Place, path: string): string {
  return path.slice(place.path.length).replace(/^[/\\]/, '')
}

function passedOverNotes(place: Place, paths: string[]): Finding[] {
  if (paths.length === 0) return []
  const files = paths.map((path) => pathWithin(place, path)).sort()
  return [{ code: 'files-passed-over', folder: place.path, files }]
}

/** An address for each data set at `place`. A zip of just one keeps its own. */
export async function addressesIn(place: Place): Promise<{ paths: string[]; notes: Finding[] }> {
  const passedOver: string[] = []
  const paths = (await sourcesIn(place, passedOver)).map(({ path }) => path)
  return {
    paths: paths.length === 1 && place.kind === 'file' ? [place.path] : paths,
    notes: passedOverNotes(place, passedOver),
  }
}

/** The one data set at `place`, with every archive around it opened. */
export async function onlySource(place: Place): Promise<Source> {
  const sources = await sourcesIn(place)
  if (sources.length > 1) {
    const names = sources.map(({ path }) => pathWithin(place, path))
    const cause = `it holds ${counted(sources.length, 'data set')} (${listed(names)}).`
    throw fileError(place.path, `${cause} Name one of them, as in ${sources[0].path}.`)
  }
  return sources[0].path === place.path ? sources[0] : onlySource(sources[0])
}

/** Follows the rest of an address down from `start`, through folders and archives. */
export async function locate(start: Entry, steps: string[]): Promise<Place> {
  if (steps.length === 0) return start
  const [step, ...rest] = steps
  const folder = await unwrapped(start)
  if (folder.kind === 'file') {
    throw fileError(start.path, `this is not a folder or a zip, so it holds no ${quoted(step)}.`)
  }
  const entries = folder.entries()
  const entry = entries.find(({ name }) => name === step)
  if (entry) return locate(entry, rest)
  const set = foldSetsAmong(folder.path, entries).find(({ name }) => name === step)
  if (set && rest.length === 0) return set
  const names = entries.map(({ name }) => name)
  const hint = names.length > 0 ? ` The nearest is ${quoted(nearest(step, names))}.` : ''
  throw fileError(start.path, `it holds no ${quoted(step)}.${hint}`)
}
