/** `leak` is nearly the class `y`, `flag` is another column that could be one, and `a` and `b` are noise. */
const CELLS: Record<string, (row: number) => string | number> = {
  a: (row) => ((row * 37) % 53) / 4,
  b: (row) => (row * 11) % 17,
  leak: (row) => (row % 4 === 0 ? 6 : 0) + ((row * 7) % 9),
  flag: (row) => (row % 3 === 0 ? 'on' : 'off'),
  y: (row) => (row % 4 === 0 ? 'yes' : 'no'),
}

/** 80 rows of the columns in `layout`, such as "a,b,y". `y=outcome` is `y` under another name. */
export function tableOf(layout: string, { header = true, separator = ',' } = {}): string {
  const columns = layout.split(',').map((column) => column.split('='))
  const rows = Array.from({ length: 80 }, (_, row) => columns.map(([own]) => CELLS[own](row)))
  const names = header ? [columns.map((column) => column.at(-1))] : []
  return [...names, ...rows].map((cells) => `${cells.join(separator)}\n`).join('')
}
