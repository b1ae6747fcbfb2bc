/** What concerns how the rows are split, and the plan of a run. */
export interface FoldFindings {}
