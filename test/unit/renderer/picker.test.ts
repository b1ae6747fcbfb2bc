import { expect, test } from 'vitest'
import { LEARNERS } from '#core/methods/learners/catalogue'
import { SAMPLERS } from '#core/methods/samplers/catalogue'
import { bestMatch, matching, methodItems } from '../../../renderer/experiments/picker'

const items = methodItems([...LEARNERS, ...SAMPLERS])

test('lists each family once, wherever its methods stand in the catalogue', () => {
  const groups = matching(methodItems(SAMPLERS), '').map(({ group }) => group)
  expect(groups).toHaveLength(SAMPLERS.length)
  expect(groups.filter((group, at) => group !== groups[at - 1])).toEqual([
    'Over-sampling',
    'Under-sampling',
    'Cleaning',
  ])
})

test.each([
  ['smote', 'SMOTE'],
  ['svm', 'Support vector machine'],
  ['KNN', 'k-nearest neighbours'],
  ['bayes ', 'Naive Bayes'],
  ['undersampling centres', 'Cluster centroids'],
  ['no such thing', undefined],
])('%j finds %s first', (query, label) => {
  expect(bestMatch(matching(items, query), query)?.label).toBe(label)
})
