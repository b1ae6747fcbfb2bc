export { weightedSimilarity } from './similarity'
export { solve } from './smo'
export * from './workspace'
