/** What the readers decide, leave out or cannot tell. */
export interface FileFindings {}
