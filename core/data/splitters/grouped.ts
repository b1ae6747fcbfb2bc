import { shuffle, type Random } from '#core/base/random'
import { countGroups, groupSizes } from '../groups'
import { classesByFirstRow } from '../rows'
import { Bins, type GroupShares } from './balance'
import { splitAt, type Splitter } from './splitter'

/** The groups of several rows. */
function groupSharesOf(
  classes: Int32Array[],
  groups: Int32Array,
  sizes: Int32Array,
): Map<number, GroupShares> {
  const loads = new Map<number, GroupShares>()
  for (const [label, rows] of classes.entries()) {
    for (const row of rows) {
      const group = groups[row]
      if (sizes[group] === 1) continue
      const load = loads.get(group) ?? { classes: [], shares: [], rows: sizes[group] }
      loads.set(group, load)
      if (load.classes.at(-1) !== label) {
        load.classes.push(label)
        load.shares.push(0)
      }
      load.shares[load.shares.length - 1] += 1 / rows.length
    }
  }
  return loads
}

/** The heaviest are hardest to place and go first, but loosely, so that repeats differ. */
function roughlyHeaviestFirst(
  loads: Map<number, GroupShares>,
  random: Random,
): [number, GroupShares][] {
  return Array.from(loads, (entry) => ({
    entry,
    weight: Math.max(...entry[1].shares) * (0.5 + random.float()),
  }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ entry }) => entry)
}

/**
 * Keeps each group, and each set of copies, in one fold, with the classes as even as they allow.
 */
export const grouped: Splitter = {
  suits: ({ groups, times }) => groups !== undefined && !times,
  mostFolds: ({ groups, labels }) => (groups ? countGroups(groups) : labels.length),
  draw(data, size, random) {
    const groups = data.groups as Int32Array
    // A hold-out's second bin is never tested, since it has one fold.
    const targets =
      'testShare' in size
        ? [size.testShare, 1 - size.testShare]
        : Array.from({ length: size.folds }, () => 1 / size.folds)
    const classes = classesByFirstRow(data)
    const sizes = groupSizes(groups)
    const bins = new Bins(targets, classes.length)
    let left = countGroups(groups)

    const several = roughlyHeaviestFirst(groupSharesOf(classes, groups, sizes), random)
    const loads = several.map(([, load]) => load)
    const placed = loads.map((load) => bins.place(load, left--))
    bins.improve(loads, placed)
    const foldOf = new Int32Array(sizes.length)
    several.forEach(([group], at) => (foldOf[group] = placed[at] + 1))
    // Single rows come last, and fill what the groups left uneven.
    for (const [label, rows] of classes.entries()) {
      const load = { classes: [label], shares: [1 / rows.length], rows: 1 }
      const single = rows.filter((row) => sizes[groups[row]] === 1)
      for (const row of shuffle(single, random)) foldOf[groups[row]] = bins.place(load, left--) + 1
    }
    const folds = groups.map((group) => foldOf[group])
    return (fold) => splitAt(folds, fold)
  },
}
