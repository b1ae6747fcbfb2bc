// The sizes, limits and addresses of one fit. core/methods/learners/boosting/grower.ts sets them.
export let paddedRows: usize
/** Histograms take features four at a time. */
export let quadCount: usize
/** Bytes from one quad's bins to the next's in a histogram. */
export let quadBytes: usize

export let maxDepth: i32
export let minLeafRows: i32
export let learningRate: f64
export let l1: f64
export let l2: f64
export let maxStep: f64
export let minGain: f64

/** u8, features × padded rows. */
export let bins: usize
/** u8 for each feature, padded to whole quads. */
export let lastBins: usize
/** u8 for each feature: NUMERIC or NOMINAL if this tree may split on it, and otherwise 0. */
export let featureUses: usize
export let tally: usize
export let entries: usize
export let histograms: usize
/** For a data set that outgrows the cache, and otherwise 0: see gather.ts. */
export let rowBins: usize
export let gatheredEntries: usize
export let gatheredPairs: usize
/** i32: the rows that the tree is grown on. */
export let sample: usize
/** u8 for each row: see trunk.ts. */
export let trunk: usize
/** i32: the rows last split off the trunk. Each node below owns one stretch of them. */
export let order: usize
export let spare: usize
export let nodes: usize
