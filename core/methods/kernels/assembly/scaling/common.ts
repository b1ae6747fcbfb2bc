/** Rescaled values stay within this, so that sums of their products cannot overflow. */
export const LARGEST = 1e50
