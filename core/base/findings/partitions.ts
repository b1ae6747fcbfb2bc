/** How a training file differs from the rows that it should hold. */
export type TrainingDifference = HeaderDifference | { kind: 'rows'; extra: number; lacking: number }

export type HeaderDifference =
  | { kind: 'width'; width: number; expected: number }
  | { kind: 'column'; column: number; found: ColumnHeading; expected: ColumnHeading }
  | { kind: 'output' }

export interface ColumnHeading {
  name: string
  type: string
}

/** What concerns a test file or a set of published partitions. */
export interface PartitionFindings {
  'partitions-withheld': { file: string; difference: TrainingDifference }
  'partitions-without-training': object
  'partition-lines': object
  'test-columns-left-out': { file: string; columns: string[] }
  'test-columns-by-position': { file: string }
  'test-labels-matched': { file: string; pairs: { test: string; training: string }[] }
  'test-labels-unknown': { file: string; labels: string[] }
}
