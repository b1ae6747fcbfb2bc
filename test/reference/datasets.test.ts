import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { isMissing } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { classCounts } from '#core/data/rows'
import { expandReference, loadSource } from '#engine/files/load-source'
import { datasetPath, datasetsFolder, hasDatasets } from '../support/datasets'

interface Entry {
  file: string
  rows: number
  features: number
  nominal: number
  missingCells: number
  classColumn: number
  classes: Record<string, number>
  needs: string | null
}

const entries: Entry[] = hasDatasets
  ? JSON.parse(readFileSync(datasetPath('expected.json'), 'utf8'))
  : []

/** The workbook has a second table, on its sheet of descriptions. */
const READERS_DOUBTS: Record<string, string[]> = { 'formats/BreastTissue.xls': ['sheet-unclear'] }

/** The list of expected figures counts dates as nominal. */
const DATE_COLUMNS: Record<string, number> = { 'formats/datatest.txt': 1 }

const read = (file: string, options = {}) => loadSource({ path: datasetPath(file), ...options })

function describeDataset(dataset: Dataset) {
  const { features, labels, classes, classColumn } = dataset
  const counts = classCounts(dataset)
  return {
    rows: labels.length,
    features: features.length,
    nominal: features.filter(({ kind }) => kind === 'nominal').length,
    missingCells: features.flatMap((column) =>
      [...labels.keys()].filter((row) => isMissing(column, row)),
    ).length,
    classColumn,
    classes: Object.fromEntries(classes.map((label, code) => [label, counts[code]])),
  }
}

describe.skipIf(!hasDatasets)('published data sets', () => {
  it.each(entries)(
    'reads $file',
    async ({ file, needs, rows, features, nominal, missingCells, classColumn, classes }) => {
      const options = /(^|; )class /.test(needs ?? '') ? { class: classColumn } : {}
      const expected = { rows, features, nominal, missingCells, classColumn, classes }
      expected.nominal -= DATE_COLUMNS[file] ?? 0
      const dataset = await read(file, options)
      expect(describeDataset(dataset)).toEqual(expected)
      expect(dataset.reading.doubts.map(({ code }) => code)).toEqual(READERS_DOUBTS[file] ?? [])
    },
  )

  it('finds in the folders just the items that have an expected result', async () => {
    const found = await expandReference({ path: datasetsFolder })
    const items = entries.filter(({ file }) => !file.includes('-fold/'))
    expect(found.map(({ path }) => path).sort()).toEqual(
      items.map(({ file }) => datasetPath(file)).sort(),
    )
  })

  it('reads the same numbers from the CSV and the ARFF form of HTRU2', async () => {
    const [csv, arff] = [await read('paper/HTRU_2.csv'), await read('formats/HTRU_2.arff')]
    expect(csv.features[0].values[0]).toBe(140.5625)
    expect(csv.features.map(({ values }) => values)).toEqual(
      arff.features.map(({ values }) => values),
    )
  })

  it.each([
    ['adult.test', 'age', 15],
    ['spambase.data', 'word_freq_make', 58],
    ['hypothyroid.data', 'class', 1],
  ])('takes the names and the class of %s from its .names file', async (file, first, position) => {
    const { columnNames, classColumn, reading } = await read(`formats/${file}`)
    expect([columnNames[0], classColumn, reading.classFrom]).toEqual([first, position, 'file'])
  })

  it.each(['abalone', 'car', 'wdbc', 'yeast'])('ignores the prose of %s.names', async (stem) => {
    const { columnNames, notes } = await read(`formats/${stem}.data`)
    expect(columnNames[0]).toBe('column 1')
    expect(JSON.stringify(notes)).not.toContain('.names')
  })

  it.each([
    ['glass2-5-fold', [43, 43, 43, 43, 42]],
    ['yeast-2_vs_8-5-fold.zip', [97, 97, 96, 96, 96]],
  ])('keeps the published partitions of %s', async (file, sizes) => {
    const { partitions } = await read(`formats/${file}`)
    expect([...partitions![0]]).toEqual(sizes.flatMap((size, at) => Array(size).fill(at + 1)))
  })
})
