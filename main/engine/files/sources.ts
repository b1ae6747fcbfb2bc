// The addresses of data sets: `example:ID`, or a path that may run on through archives.
// The main process imports this, so it must not import any reader.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, parse, resolve, sep } from 'node:path'
import { exampleAt, isExample } from '#core/read/examples/addresses'
import { isFoldSetName, partitionName, stemOf } from '#core/read/folders/file-names'

export const EXPERIMENT_EXTENSIONS = ['ballast', 'db', 'sqlite']

/** By name, since opening and closing the app's own database would drop SQLite's locks on it. */
export function holdsExperiments(path: string): boolean {
  return EXPERIMENT_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()) && !isFolder(path)
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

/** A folder has no extension, whatever dots its name has. */
export function datasetName(path: string): string {
  const example = exampleAt(path)
  if (example) return example.name
  const name = basename(resolve(path))
  return isFoldSetName(name) || isFolder(path) ? name : stemOf(name)
}

function holdsFoldSet(folder: string, name: string): boolean {
  if (!isFoldSetName(name)) return false
  const prefix = name.slice(0, name.lastIndexOf('-'))
  try {
    return readdirSync(folder).some((file) => partitionName(file)?.prefix === prefix)
  } catch {
    return false
  }
}

/** An address as the part that is on the disk and the steps beyond it, if it can lead anywhere. */
export function splitAddress(path: string): { onDisk: string; steps: string[] } | undefined {
  const steps: string[] = []
  let onDisk = path
  while (!existsSync(onDisk) && dirname(onDisk) !== onDisk) {
    steps.unshift(basename(onDisk))
    onDisk = dirname(onDisk)
  }
  if (!existsSync(onDisk)) return undefined
  const leadsOn = steps.length === 0 || !isFolder(onDisk) || holdsFoldSet(onDisk, steps[0])
  return leadsOn ? { onDisk, steps } : undefined
}

/** A file, the archive that holds it, or the partitions of a fold set. */
export function filesOf(path: string): string[] {
  const address = splitAddress(path)
  if (!address) return []
  const { onDisk, steps } = address
  if (!statSync(onDisk).isDirectory()) {
    const { dir, name, ext } = parse(onDisk)
    // A UCI file has its columns' names beside it.
    return ext === '.data' ? [onDisk, join(dir, `${name}.names`)] : [onDisk]
  }
  const prefix = steps.at(0)?.slice(0, steps[0].lastIndexOf('-'))
  return readdirSync(onDisk)
    .filter((name) => {
      const partition = partitionName(name)
      return partition && (prefix === undefined || partition.prefix === prefix)
    })
    .sort()
    .map((name) => join(onDisk, name))
}

/** Where an address leads now that the user has picked its file, its archive or one of its partitions. */
export function addressAfterMove(address: string, picked: string): string {
  const steps = address.split(sep)
  const at = steps.lastIndexOf(basename(picked))
  if (at >= 0) return join(picked, ...steps.slice(at + 1))
  const name = basename(address)
  return holdsFoldSet(dirname(picked), name) ? join(dirname(picked), name) : picked
}

/** Archives are not opened: a member counts as there while its archive is. */
export function sourceExists(path: string): boolean {
  return (isExample(path) ? exampleAt(path) : splitAddress(path)) !== undefined
}
