import type { Finding } from '#core/base/findings/finding'
import { nearest } from '#core/base/text'
import { isClassName } from '#core/data/roles/names'
import type { KeelHeader } from './header'

export interface Roles {
  /** Absent when the header does not say. Empty when what it says names no attribute. */
  outputs?: number[]
  /** The attributes that the inputs line leaves out, by name. */
  omitted: Set<string>
  notes: Finding[]
}

/** Finds attributes by name. Published headers often get the case wrong. */
function finderFor(names: string[]): (name: string) => number | undefined {
  const exact = new Map(names.map((name, index) => [name, index]))
  const folded = new Map(names.map((name, index) => [name.toLowerCase(), index]))
  return (name) => exact.get(name) ?? folded.get(name.toLowerCase())
}

/** Those of `unlisted` that were left out on purpose, and not by a slip in spelling. */
function onPurpose(unlisted: string[], misspelled: string[]): Set<string> {
  const left = new Set(unlisted)
  for (const name of misspelled) if (left.size > 0) left.delete(nearest(name, [...left]))
  return left
}

/** What the `@inputs` and `@outputs` lines say about the columns. */
export function readRoles(header: KeelHeader): Roles {
  const names = header.columns.map(({ name }) => name)
  const find = finderFor(names)
  const inputs = new Set(header.inputs.map(find))
  const notInputs = inputs.size > 0 ? [...names.keys()].filter((index) => !inputs.has(index)) : []
  const named = new Set(header.outputs.map(find).filter((index) => index !== undefined))
  const outputs = new Set(named.size === 0 && notInputs.length === 1 ? notInputs : named)

  const notes: Finding[] = []
  const undeclared = [...header.inputs, ...header.outputs].filter((n) => find(n) === undefined)
  if (undeclared.length > 0) notes.push({ code: 'attributes-undeclared', names: undeclared })
  const unlisted = notInputs.filter((index) => !outputs.has(index)).map((index) => names[index])
  const omitted = onPurpose(
    unlisted,
    header.inputs.filter((name) => find(name) === undefined),
  )
  // With no outputs line, the class is among them.
  if (outputs.size === 0) omitted.delete(unlisted.findLast(isClassName) ?? names[names.length - 1])
  return {
    outputs: outputs.size + header.outputs.length > 0 ? [...outputs] : undefined,
    omitted,
    notes,
  }
}
