import { expect, it } from 'vitest'
import { classCounts } from '#core/data/rows'
import { labelled, numeric, resample, runsOf, series } from './support'

it('moves safe support vectors away from their neighbours, by up to the outward step', () => {
  // Both rare classes are pairs far from the rest, so every new row lies outside its pair.
  const data = labelled([numeric([...series(60), 200, 210, 400, 420])], runsOf([60, 2, 2]))
  const result = resample('svm-smote', data, { k: 1, m: 1, outStep: 0.3 })
  expect(classCounts(result.data)).toEqual([60, 60, 60])
  const overshoots = result.synthetic.map(([value], at) =>
    at < 58 ? (Math.abs(value - 205) - 5) / 10 : (Math.abs(value - 410) - 10) / 20,
  )
  expect(Math.min(...overshoots)).toBeGreaterThan(0)
  expect(Math.max(...overshoots)).toBeLessThan(0.3)
  expect(Math.max(...overshoots)).toBeGreaterThan(0.25)
})

it('only interpolates, and still meets the ratio, where every support vector is in danger', () => {
  const data = labelled([numeric([...series(40), 20.2, 20.7])], runsOf([40, 2]))
  const { synthetic } = resample('svm-smote', data)
  expect(synthetic.filter(([value]) => value >= 20.2 && value <= 20.7)).toHaveLength(38)
})

it('leaves a class as it is, with a note, where every support vector is noise', () => {
  const data = labelled([numeric([...series(60), 10.5, 30.5, 50.5])], runsOf([60, 3]))
  const result = resample('svm-smote', data)
  expect(result.data).toEqual(data)
  expect(result.notes).toEqual([expect.stringContaining('counted as noise')])
})

it('keeps outward rows finite', () => {
  const data = labelled([numeric([...series(20), 1.2e308, 1.79e308])], runsOf([20, 2]))
  const { synthetic } = resample('svm-smote', data, { m: 1 })
  expect(Math.max(...synthetic.flat())).toBe(Number.MAX_VALUE)
})
