// The addresses that ../../scaling.ts sets.

/** f64[count], and one more, since cells are worked on in pairs. */
export let cells: usize
/** f64[3]: what is found in one part of a column after another. */
export let figures: usize
