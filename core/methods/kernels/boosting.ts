import { wasmBase64 } from './generated/boosting'
import { kernelFactory, type Kernel } from './kernel'

export * from './assembly/boosting/sizes'

type Address = number

/** The functions of assembly/boosting, which says what each one does. */
interface BoostingExports {
  findCuts(
    values: Address,
    rows: number,
    spare: Address,
    counts: Address,
    cuts: Address,
    column: Address,
  ): number
  assignBins(values: Address, paddedRows: number, cuts: Address, column: Address): void
  bestConstant(positiveWeight: number, negativeWeight: number, gamma: number): number
  classShares(scores: Address, rowCount: number, shares: Address): void
  focalGradients(
    scores: Address,
    signedWeights: Address,
    pairs: Address,
    paddedRows: number,
    gamma: number,
    scratch: Address,
  ): number
  bestConstants(classWeights: Address, classes: number, gamma: number, starts: Address): void
  softmaxShares(
    scores: Address,
    classes: number,
    paddedRows: number,
    rowCount: number,
    shares: Address,
  ): void
  softmaxGradients(
    scores: Address,
    labels: Address,
    weights: Address,
    pairs: Address,
    classes: number,
    paddedRows: number,
    rowCount: number,
    gamma: number,
    terms: Address,
  ): number
  addressEntries(featureCount: number): void
  growTree(pairs: Address, scores: Address, rowCount: number, isEveryRow: number): number
  newtonStep(gradient: number, curvature: number): number
  gatherScores(scores: Address, rows: Address, rowCount: number, gathered: Address): void
  countAbove(scores: Address, rowCount: number, threshold: number): number
  countWins(
    fewer: Address,
    fewerCount: number,
    more: Address,
    moreCount: number,
    scratch: Address,
    counts: Address,
  ): number
  listTrunk(trunk: Address, paddedRows: number, rows: Address): void
  addTree(
    nodes: Address,
    bins: Address,
    paddedRows: number,
    scores: Address,
    scratch: Address,
  ): void
}

export type GrowerSettings = Record<
  'maxDepth' | 'minLeafRows' | 'learningRate' | 'l1' | 'l2' | 'maxStep' | 'minGain',
  number
>

export type GrowerAddresses = Record<'paddedRows' | 'quadCount' | 'quadBytes', number> &
  Record<
    | 'tally'
    | 'histograms'
    | 'entries'
    | 'rowBins'
    | 'gatheredEntries'
    | 'gatheredPairs'
    | 'lastBins'
    | 'featureUses'
    | 'sample'
    | 'trunk'
    | 'order'
    | 'spare',
    Address
  >

/** The variables of assembly/boosting/workspace.ts. */
type Workspace = GrowerSettings & GrowerAddresses & Record<'bins' | 'nodes', Address>

type Exports = BoostingExports & Record<keyof Workspace, WebAssembly.Global>

export type BoostingKernel = Kernel<Exports>

export const createBoostingKernel = kernelFactory<Exports>(wasmBase64)

export function configure({ run }: BoostingKernel, values: Partial<Workspace>): void {
  for (const [name, value] of Object.entries(values)) run[name as keyof Workspace].value = value
}
