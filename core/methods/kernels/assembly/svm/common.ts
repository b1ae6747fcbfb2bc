// What the kernel and the code that lays out its memory must agree on. Both compile this file.

/** Rows are stored in blocks, so that four vectors can take one axis of a block. */
export const BLOCK_ROWS = 8
/** The `gamma` that stands for the linear kernel. */
export const LINEAR: f64 = 0
/** A slot of the cache is two i32: its row, and when it was last used. */
export const SLOT_BYTES = 8
