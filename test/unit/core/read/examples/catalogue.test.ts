import { describe, expect, it } from 'vitest'
import { sum } from '#core/base/math'
import { isMissing, type Column } from '#core/data/columns'
import { classCounts } from '#core/data/rows'
import { EXAMPLES } from '#core/read/examples/catalogue'
import { generate } from '#core/read/examples/synthetic'

const load = (id: string) => EXAMPLES.find((example) => example.id === id)!.load()
const missingIn = (column: Column) =>
  column.values.filter((_, row) => isMissing(column, row)).length
const meanOf = (values: Float64Array) => sum(values) / values.length

describe.each(EXAMPLES.filter(({ origin }) => origin === 'synthetic'))('$id', (example) => {
  it('has the size and imbalance that its name and description state', async () => {
    const [negatives, positives] = classCounts(await example.load())
    expect(example.name).toContain(`synthetic-ir${negatives / positives}-`)
    expect(example.description).toContain(
      `${(negatives + positives).toLocaleString('en')} rows, one in ${negatives / positives + 1} `,
    )
  })

  it('is the same every time, and says that it is synthetic', async () => {
    const dataset = await example.load()
    expect(await example.load()).toEqual(dataset)
    expect(dataset.notes[0].code).toBe('synthetic-example')
    expect(dataset.columnNames[dataset.classColumn - 1]).toBe('class')
  })
})

describe('the generator', () => {
  it('draws each class from the distribution in its recipe', () => {
    const { features, labels } = generate('test', {
      numericColumns: 2,
      categories: ['a', 'b', 'c'],
      majority: [{ rows: 4000, centre: [], spread: 1 }],
      minority: [{ rows: 4000, centre: [3], spread: 0.5, categoryWeights: [3, 0, 1] }],
    })
    const moments = (column: number, label: number) => {
      const values = Float64Array.from(features[column].values).filter(
        (_, row) => labels[row] === label,
      )
      const mean = meanOf(values)
      return [mean, Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)))]
    }
    const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 1))
    expect(moments(0, 0)).toEqual(near(0, 1))
    expect(moments(0, 1)).toEqual(near(3, 0.5))
    expect(moments(1, 1)).toEqual(near(0, 1))
    expect(moments(2, 0)).toEqual(near(1, Math.sqrt(2 / 3)))
    expect(moments(2, 1)).toEqual(near(0.5, Math.sqrt(3 / 4)))
  })

  it('leaves about one cell in 20 missing in the mixed set, nominal ones too', async () => {
    const { features, labels } = await load('synthetic-ir5-mixed')
    expect(features.filter(({ kind }) => kind === 'nominal')).toHaveLength(1)
    for (const column of features) {
      expect(Math.abs(missingIn(column) / labels.length - 0.05)).toBeLessThan(0.02)
    }
  })
})

// The counts come from pandas.
describe('birdstrikes', () => {
  it('sets any damage against "None"', async () => {
    const dataset = await load('birdstrikes')
    expect(dataset.classes).toEqual(['None', 'Damage'])
    expect(classCounts(dataset)).toEqual([8939, 1061])
  })

  it('has no cost, date or damage column among its inputs', async () => {
    const { features } = await load('birdstrikes')
    expect(features.map((column) => [column.name, column.kind, missingIn(column)])).toEqual([
      ['Airport Name', 'nominal', 0],
      ['Aircraft Make Model', 'nominal', 0],
      ['Aircraft Airline Operator', 'nominal', 0],
      ['Origin State', 'nominal', 0],
      ['Phase of flight', 'nominal', 0],
      ['Wildlife Size', 'nominal', 0],
      ['Wildlife Species', 'nominal', 0],
      ['Time of day', 'nominal', 0],
      ['Speed IAS in knots', 'numeric', 2836],
    ])
  })
})
