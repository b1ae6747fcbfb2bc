import type { Grid } from '#core/report/tables/grid'

/** More than this would make the options lag. */
const MOST_CELLS = 1500

/** As many of the first rows as are quick to draw, and how many rows that leaves out. */
export function shortened(grids: Grid[]): { grids: Grid[]; omitted: number } {
  let room = MOST_CELLS
  let omitted = 0
  const kept = grids.map((grid) => {
    const sections = grid.sections.map((section) => {
      const rows = section.rows.slice(0, Math.max(Math.ceil(room / grid.columns.length), 0))
      room -= rows.length * grid.columns.length
      omitted += section.rows.length - rows.length
      return { ...section, rows }
    })
    return { ...grid, sections: sections.filter(({ rows }) => rows.length > 0) }
  })
  return { grids: kept.filter(({ sections }, at) => at === 0 || sections.length > 0), omitted }
}
