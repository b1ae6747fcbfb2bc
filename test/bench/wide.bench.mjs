// Ten folds of 100 rows and 20,000 columns on one core, against scikit-learn.
import { againstScikit } from './against-scikit.mjs'
import { denseFile } from './generated.mjs'
import { reportRatios } from './study.mjs'

const labelOf = (share) => Number(share < 0.3)
const data = { path: denseFile({ rows: 100, columns: 20_000, telling: 500, labelOf }) }
const shared = { data, validation: { folds: 10 }, must: 1, aim: 3 }

// With ten rows in a fold, AUC moves in large steps, and two forests differ widely by chance.
reportRatios([
  againstScikit({
    ...shared,
    work: '100 × 20,000, both',
    id: 'random-forest,logistic',
    mostBehind: 0.1,
  }),
  againstScikit({ ...shared, work: '100 × 20,000, logistic', id: 'logistic', mostBehind: 0.02 }),
  againstScikit({ ...shared, work: '100 × 20,000, forest', id: 'random-forest', mostBehind: 0.15 }),
])
