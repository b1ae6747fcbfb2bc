/** What a method could not do as asked, and what qualifies a cell's numbers. */
export interface FitFindings {}
