import { expect, test } from 'vitest'
import type { Validation } from '#core/experiment/preset/types'
import { partitionsTag } from '../../../renderer/data/dataset-tags'
import { describeSchemes, describeSize } from '../../../renderer/experiments/run-summary'
import { times } from '../../support/made-up-data'
import { smallPreset, testEngine } from '../main/engine/test-engine'

const validation: Validation = { kind: 'stratified', folds: 3, repeats: 2, duplicates: 'together' }

const table = (first: number) =>
  `x,ward,y\n${times(60, (row) => `${first + ((row * 37) % 61) / 8},${(row % 4) + 1},${row % 5 ? 'a' : 'b'}\n`).join('')}`

async function start() {
  const { engine, write } = await testEngine()
  const { opened } = await engine.opener.open([
    { path: write('plain.csv', table(0)) },
    { path: write('train.csv', table(0)), test: write('later.csv', table(100)) },
    { path: write('marked.csv', table(0)), fold: 'ward' },
    { path: write('wards.csv', table(0)), group: 'ward' },
  ])
  const size = (chosen: typeof opened) => {
    const plan = { preset: { ...smallPreset, validation }, datasets: chosen.map(({ id }) => id) }
    return describeSize(validation, chosen, engine.experiments.check(plan))
  }
  return { opened, size }
}

test('the factors multiply to the number of jobs, whatever folds a data set brings', async () => {
  const { opened, size } = await start()
  expect(size([opened[0]])).toBe('1 data set × 2 methods × 3 folds × 2 repeats = 12 jobs')
  expect(size([opened[1]])).toBe('1 data set × 2 methods × 1 split × 2 repeats = 4 jobs')
  expect(size(opened)).toBe(
    '2 methods × (2 data sets × 3 folds × 2 repeats + 1 data set × 1 split × 2 repeats + 1 data set × 4 folds × 2 repeats) = 44 jobs',
  )
})

test('a validation is named only where it is more than the form says', async () => {
  const { opened } = await start()
  expect(describeSchemes(validation, opened)).toEqual([
    expect.stringMatching(/^train: .*"later.csv"/),
    expect.stringMatching(/^marked: the 4 folds of the column "ward"/),
    expect.stringMatching(/^wards: stratified 3-fold .* groups by "ward"/),
  ])
})

test('the tag tells the sources of given folds apart', async () => {
  const summaries = (await start()).opened.map(({ summary }) => summary)
  const { structure } = summaries[2]
  const published = (folds: number, repeats: number) => {
    const givenFolds = { ...structure.givenFolds!, source: 'published' as const, folds, repeats }
    return { ...summaries[0], structure: { ...structure, givenFolds } }
  }
  const tags = [...summaries, published(5, 1), published(2, 5)].map(partitionsTag)
  const texts = [undefined, 'test file', 'fold column', undefined, '5-fold', '5×2-fold']
  expect(tags.map((tag) => tag?.text)).toEqual(texts)
})
