export { setRows, weightedSimilarity } from './similarity'
export { setCache } from './cache'
export { setProblem, solve } from './smo'
