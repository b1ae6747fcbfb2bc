import { dirname, isAbsolute, parse, relative, resolve, sep } from 'node:path'
import { parseJson } from '#core/base/json'
import { parsePreset } from '#core/experiment/preset/parse'
import { addressesOf, withAddresses } from '#core/experiment/preset/source-files'
import type { Preset } from '#core/experiment/preset/types'
import { isExample } from '#core/read/examples/addresses'
import { decodeWhole } from '#core/read/text/decode'
import { readBytes, writeFileAtomically } from './files'

function withPaths(preset: Preset, convert: (path: string) => string): Preset {
  const datasets = preset.datasets.map((dataset) =>
    withAddresses(dataset, (path) => (isExample(path) ? path : convert(path))),
  )
  return { ...preset, datasets }
}

/** Paths in the file are relative to it. In the preset that comes back they are absolute. */
export function readPresetFile(path: string): Preset {
  const value = parseJson(decodeWhole({ name: path, bytes: readBytes(path) }), path)
  const preset = parsePreset(value, path, parse(path).name)
  return withPaths(preset, (data) => resolve(dirname(path), data))
}

/** By their names alone: on Windows even asking about a path can reach another machine. */
export function pathsOutside(folder: string, { datasets }: Preset): string[] {
  const isOutside = (path: string): boolean => {
    const steps = relative(folder, path)
    return isAbsolute(steps) || steps.split(sep)[0] === '..'
  }
  return [...new Set(datasets.flatMap(addressesOf))].filter(
    (path) => !isExample(path) && isOutside(path),
  )
}

export function writePresetFile(preset: Preset, path: string): void {
  const portable = withPaths(preset, (data) => relative(dirname(path), data).replaceAll(sep, '/'))
  writeFileAtomically(path, `${JSON.stringify(portable, null, 2)}\n`)
}
