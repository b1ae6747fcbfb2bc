import { NeighbourSearch } from '#core/methods/neighbours/search'
import { rowsLeft, type Cleaning } from './cleaner'

/** Removes each target row that is in a Tomek link among the rows that are left. */
export function removeLinks(cleaning: Cleaning, removed: Uint8Array): void {
  const { labels, points, groups, targets } = cleaning
  using search = new NeighbourSearch(points, rowsLeft(groups, removed))
  const largest = groups.reduce((most, group) =>
    group.rows.length > most.rows.length ? group : most,
  )
  // Every link has an end outside the largest class, so most rows need no search.
  const ends = rowsLeft(
    groups.filter((group) => group !== largest),
    removed,
  )
  const partners = search.around(ends, 1).rows
  const answers = search.around(partners, 1).rows
  const cleaned = new Set(targets.map(({ label }) => label))
  ends.forEach((row, index) => {
    const partner = partners[index]
    if (answers[index] !== row || labels[partner] === labels[row]) return
    for (const end of [row, partner]) if (cleaned.has(labels[end])) removed[end] = 1
  })
}
