// The sizes on which the kernel and the code that lays out its memory must agree. Both import this
// file, so it is plain TypeScript.

export const NODE_BYTES = 48
/** A histogram's sums for its whole node, and for one bin of four features. */
export const SUMS_BYTES = 16
export const BIN_BYTES = 48
export const TALLY_BIN_BYTES = 64
export const TALLY_QUAD_BYTES = 256 * TALLY_BIN_BYTES
/** A float32 sum drifts once it dwarfs its terms, so the tally is emptied after this many rows. */
export const TALLIED_ROWS = 16384
/** A cache line more than a block's entries, so that the groups do not compete for one set of the cache. */
export const GATHERED_GROUP_BYTES = TALLIED_ROWS * 16 + 64
export const LOSS_BLOCK_BYTES = 2048
export const LOSS_SCRATCH_BYTES = 3 * LOSS_BLOCK_BYTES
export const WIDE_DIGITS = 2048
/** The room that the sorting functions need for `counts`. */
export const SORT_COUNT_BYTES = 3 * WIDE_DIGITS * 4
