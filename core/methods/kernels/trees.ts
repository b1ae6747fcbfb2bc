import * as common from './assembly/trees/common'
import type * as workspace from './assembly/trees/workspace'
import { wasmBase64 } from './generated/trees'
import { kernelFactory, Layout, type Kernel } from './kernel'

const { OVERRUN, COUNTED_TABLE_LENGTH } = common
/** Each level of a search settles some bits of a key, and has a table of its own. */
const LINES_OF_TABLES = Math.ceil(32 / common.FEWEST_BUCKET_BITS) * common.TABLE_LINES
const COUNTED_LEVELS = Math.ceil(16 / common.WINDOW_BITS)
/** A rank's key must lie between the two of missing cells. */
const MOST_COUNTED_ROWS = common.MISSING_LAST - common.MISSING_FIRST - 1
/** Each category has a bucket, as have the missing cells. */
const MOST_COUNTED_CATEGORIES = (1 << common.MOST_BUCKET_BITS) - 1

export interface TreeSizes {
  rowCount: number
  featureCount: number
  classCount: number
  /** The most categories in any column. */
  categoryCount: number
}

export interface SplitRule {
  criterion: 'gini' | 'entropy'
  /** Each feature offers one cut, drawn at random, in place of its best. */
  cutsAtRandom?: boolean
}

/** Whether assembly/trees/counted can grow these trees, given no weights and no least leaf size. */
export function suitsCounting(sizes: TreeSizes, rule: SplitRule): boolean {
  return (
    sizes.classCount === 2 &&
    sizes.rowCount <= MOST_COUNTED_ROWS &&
    sizes.categoryCount <= MOST_COUNTED_CATEGORIES &&
    rule.criterion === 'gini' &&
    !rule.cutsAtRandom
  )
}

interface Functions {
  prepareCounted(): void
  growCounted(maxFeatures: number, maxDepth: number): number
  growCountedOnSample(size: number, maxFeatures: number, maxDepth: number): number
  seed(high: number, low: number): void
  rankColumn(feature: number): void
  makeWeightsWhole(): number
  exportTree(nodeCount: number): number
  drawBootstrap(): void
  grow(maxFeatures: number, maxDepth: number, minLeafRows: number): number
  growOnSample(size: number, maxFeatures: number, maxDepth: number, minLeafRows: number): number
}

/** The arrays of integers in assembly/trees/workspace.ts, and what each has an entry for. */
const INT_ARRAYS = {
  /** First of all, because its addresses must fit in 16 bits. */
  bucketSums: 'table',
  bucketGains: 'table',
  bucketTables: 'tables',
  hasMissing: 'feature',
  nodeMiddle: 'nodeIfCounted',
  /** By feature, then row: a value's rank from 1, or a category's code plus 1. Missing is 0. */
  ranks: 'cell',
  /** How many ranks a nominal feature has, that of missing cells included. 0 for a numeric one. */
  nominalRanks: 'feature',
  levelCounts: 'feature',
  labels: 'row',
  /** How many times each row is in the next tree's sample. */
  draws: 'row',
  /** The other way to give a sample: a list of rows, which may repeat. */
  sample: 'row',
  /** A node's rows are those from its start to its end. */
  nodeRows: 'row',
  nodeStart: 'node',
  nodeEnd: 'node',
  nodeDepth: 'node',
  /** NO_FEATURE in a leaf, for which the next four mean nothing. */
  nodeFeature: 'node',
  nodeLeft: 'node',
  /** The ranks on either side of a numeric split. Missing is 0, or beyond every value's rank. */
  nodeRankBelow: 'node',
  nodeRankAbove: 'node',
  nodeMissingLeft: 'node',
  /** These and `localWeights` are for the rows of the node being split, in its order. */
  localLabels: 'row',
  pendingNodes: 'row',
  featureOrder: 'feature',
  keysA: 'row',
  keysB: 'row',
  links: 'rowOrTable',
  lanePacks: 'lanePack',
  bucketHeads: 'bucket',
  shortKeys: 'shortList',
  shortIndexes: 'shortList',
  shortSorted: 'shortList',
  categorySlots: 'category',
  seenCategories: 'category',
  sortOrder: 'rowOrTable',
  sortSpare: 'row',
  digitCounts: 'digit',
} as const

const REAL_ARRAYS = {
  /** Whole numbers, small enough for every sum over a sample to be exact. */
  rowWeights: 'row',
  drawnWeights: 'row',
  localWeights: 'row',
  nodeWeights: 'nodeAndClass',
  /** Each numeric feature's distinct values, ascending. */
  levels: 'cell',
  nodeThreshold: 'nodeIfRandom',
  cornerWeights: 'class',
  tables: 'bucketAndClass',
  categoryWeights: 'category',
  sortValues: 'rowOrTable',
} as const

const SHORT_ARRAYS = {
  shortPacks: 'pack',
  shortRanks: 'cellIfCounted',
  /** What `nodeRows` is to other trees. */
  shortRows: 'rowIfCounted',
  shortWeights: 'rowIfCounted',
  narrowedLists: 'listsIfCounted',
} as const

const ARRAYS = [
  ...Object.entries(INT_ARRAYS).map(([name, entry]) => ({ name, entry, View: Int32Array })),
  ...Object.entries(REAL_ARRAYS).map(([name, entry]) => ({ name, entry, View: Float64Array })),
  ...Object.entries(SHORT_ARRAYS).map(([name, entry]) => ({ name, entry, View: Uint16Array })),
  { name: 'exported', entry: 'treeByte' as const, View: Uint8Array },
]

/** The arrays that are read or written from outside the kernel. */
const VIEWED = [
  ...(['ranks', 'nominalRanks', 'labels', 'rowWeights', 'draws', 'sample'] as const),
  ...(['nodeRows', 'shortRows', 'nodeStart', 'nodeEnd', 'nodeFeature', 'nodeLeft'] as const),
  ...(['nodeRankBelow', 'nodeRankAbove', 'nodeThreshold', 'nodeMissingLeft'] as const),
  ...(['nodeWeights', 'exported', 'sortValues'] as const),
]
const VIEWED_ARRAYS = ARRAYS.filter(({ name }) => VIEWED.some((viewed) => viewed === name))

type Views = Record<keyof typeof INT_ARRAYS, Int32Array> &
  Record<keyof typeof REAL_ARRAYS, Float64Array> &
  Record<keyof typeof SHORT_ARRAYS, Uint16Array> & { exported: Uint8Array }

type Lengths = Record<(typeof ARRAYS)[number]['entry'], number>

function lengthsFor(sizes: TreeSizes, rule: SplitRule): Lengths {
  const { rowCount, featureCount, classCount, categoryCount } = sizes
  const countedRows = suitsCounting(sizes, rule) ? rowCount : 0
  return {
    rowIfCounted: countedRows,
    cellIfCounted: featureCount * countedRows,
    nodeIfCounted: 2 * countedRows,
    listsIfCounted: 2 * COUNTED_LEVELS * (countedRows + OVERRUN),
    table: COUNTED_TABLE_LENGTH,
    tables: COUNTED_LEVELS * COUNTED_TABLE_LENGTH,
    rowOrTable: Math.max(rowCount, COUNTED_TABLE_LENGTH),
    lanePack: common.LANE_PACKS_LENGTH,
    pack: common.SHORT_PACKS_LENGTH,
    digit: 2 << common.MOST_DIGIT_BITS,
    row: rowCount,
    feature: featureCount,
    cell: featureCount * rowCount,
    treeByte: common.exportedBytes(2 * rowCount, classCount),
    class: classCount,
    category: categoryCount + 1,
    node: 2 * rowCount,
    nodeIfRandom: rule.cutsAtRandom ? 2 * rowCount : 0,
    nodeAndClass: 2 * rowCount * classCount,
    bucket: LINES_OF_TABLES,
    bucketAndClass: LINES_OF_TABLES * classCount,
    shortList: common.SHORT_LIST,
  }
}

export type TreeViews = Pick<Views, (typeof VIEWED)[number]>

export type TreeKernel = Kernel<Functions, TreeViews>

const createKernel = kernelFactory<Functions, typeof workspace>(wasmBase64)

/** The tree-growing functions, with a view of each array that they work on. */
export function treeKernel(sizes: TreeSizes, rule: SplitRule): TreeKernel {
  const layout = new Layout()
  const lengths = lengthsFor(sizes, rule)
  const at = {} as Record<keyof Views, number>
  for (const { name, entry, View } of ARRAYS) {
    at[name as keyof Views] = layout.reserve((lengths[entry] + OVERRUN) * View.BYTES_PER_ELEMENT)
  }
  const values: typeof workspace = Object.assign(at, {
    rowCount: sizes.rowCount,
    featureCount: sizes.featureCount,
    classCount: sizes.classCount,
    usesEntropy: Number(rule.criterion === 'entropy'),
    cutsAtRandom: rule.cutsAtRandom ? 1 : 0,
  })
  return createKernel(layout, values, (buffer) => {
    const views: Record<string, unknown> = {}
    for (const { name, entry, View } of VIEWED_ARRAYS) {
      views[name] = new View(buffer, at[name as keyof Views], lengths[entry])
    }
    return views as TreeViews
  })
}
