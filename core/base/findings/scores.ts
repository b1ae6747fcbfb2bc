/** What concerns scores and predictions that were made elsewhere. */
export interface ScoreFindings {}
