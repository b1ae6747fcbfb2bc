/** What concerns a test file or a set of published partitions. */
export interface PartitionFindings {}
