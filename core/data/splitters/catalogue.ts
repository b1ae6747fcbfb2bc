import { grouped } from './grouped'
import type { SplitRows, Splitter } from './splitter'
import { stratified } from './stratified'
import { timeOrdered } from './time-ordered'

const SPLITTERS: readonly Splitter[] = [stratified, grouped, timeOrdered]

/** Every split goes through this, so that none can forget what the rows must keep apart. */
export function splitterFor(rows: SplitRows): Splitter {
  const splitter = SPLITTERS.find(({ suits }) => suits(rows))
  if (!splitter) throw new Error('No splitter keeps these rows apart.')
  return splitter
}
