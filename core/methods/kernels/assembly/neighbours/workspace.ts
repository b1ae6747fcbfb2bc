// The sizes and addresses of one search, which core/methods/neighbours/search.ts sets.
export let numericAxes: usize
export let axes: usize
export let mismatch: f64

export let nodes: usize
/** BOX_BYTES for each branch and axis. */
export let boxes: usize
/** Leaf after leaf, in blocks of f64[axis][BLOCK_ROWS]. A leaf's last block may have fewer rows. */
export let cells: usize
/** i32: the row at each position of `cells`. */
export let order: usize
/** f64[axis]. */
export let query: usize
export let foundRows: usize
export let foundDistances: usize
