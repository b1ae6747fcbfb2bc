// Doubts must be rare: a published benchmark raises none.
import { describe, expect, it } from 'vitest'
import { EXAMPLE_REFERENCES } from '#core/read/examples/addresses'
import { expandReference, readDescribed } from '#engine/files/load-source'
import { datasetName } from '#engine/files/sources'
import { datasetPath, hasDatasets } from '../support/datasets'

async function summariesOf(references: { path: string }[]) {
  const summaries = []
  for (const reference of references) {
    summaries.push({
      name: datasetName(reference.path),
      ...(await readDescribed(reference)).summary,
    })
  }
  return summaries
}

const summariesIn = async (folder: string) =>
  summariesOf(await expandReference({ path: datasetPath(folder) }))

const NO_ROLES = { id: [], group: null, time: null }

it('no built-in example raises a doubt', async () => {
  const summaries = await summariesOf(EXAMPLE_REFERENCES)
  expect(summaries).toMatchObject(EXAMPLE_REFERENCES.map(() => ({ doubts: [], cautions: [] })))
})

describe.skipIf(!hasDatasets)('published data sets', () => {
  it.each([
    ['keel', 22],
    ['paper', 2],
    ['multiclass', 6],
    ['mid', 8],
  ])('in %s raise no doubt, and keep every input', async (folder, count) => {
    const summaries = await summariesIn(folder)
    expect(summaries).toHaveLength(count)
    for (const summary of summaries) {
      expect(summary, summary.name).toMatchObject({ doubts: [], cautions: [], roles: NO_ROLES })
    }
  })

  it('in formats raise these doubts and no others', async () => {
    const doubted = (await summariesIn('formats')).filter(({ doubts }) => doubts.length > 0)
    const codes = doubted.map(({ name, doubts }) => [name, doubts.map(({ code }) => code)])
    expect(Object.fromEntries(codes)).toEqual({
      // Two sheets hold a table.
      BreastTissue: ['sheet-unclear'],
      // The class is second, and the last column a measurement.
      wdbc: ['unclear-class'],
      // Sensor readings, a minute apart, in time order.
      datatest: ['sorted-by-date'],
      // Each of 15 projects has many requirements, of several classes.
      nfr: ['unclear-group'],
    })
  })

  // By the ratio of equal pairs to those of independent columns: 1.1, 2.6, 212, 495 and 2,350.
  it.each([
    ['keel/haberman.dat', false],
    ['keel/flare-F.dat', false],
    ['keel/wisconsin.dat', true],
    ['formats/Maternal Health Risk Data Set.csv', true],
    ['formats/mammography.csv', true],
  ])('%s has copies: %s', async (file, hasCopies) => {
    const [{ structure }] = await summariesOf([{ path: datasetPath(file) }])
    expect(structure.copySets.length > 0).toBe(hasCopies)
  })
})
