import { expect, it } from 'vitest'
import { tableOf } from '../support/tables-by-name'
import { workspace } from './ballast'

it("applies a preset's options to --data by name, or stops", { timeout: 60_000 }, () => {
  const { write, json, refusal } = workspace()
  const methods = [{ learner: { id: 'logistic' } }]
  write('jan.csv', tableOf('a,b,leak,y'))
  write('feb.csv', tableOf('leak,a,b,y,flag'))
  write('clean.csv', tableOf('a,b,flag,y'))
  write('mar.csv', tableOf('a,b,leak=after,y'))
  write('p.json', { datasets: [{ path: 'jan.csv', ignore: [3] }], methods })
  write('clean.json', { datasets: ['clean.csv'], methods })
  const metricsOf = (...args: string[]) => json('run', ...args).results[0].metrics
  expect(metricsOf('p.json', '--data', 'feb.csv')).toEqual(metricsOf('clean.json'))

  const model = json('train', 'p.json', '--data', 'feb.csv', '--out', 'm.ballast-model')
  expect(model.className).toBe('y')
  expect(json('predict', 'm.ballast-model', 'clean.csv')).toBeDefined()
  for (const command of [['run'], ['train', '--out', 'n.ballast-model']]) {
    expect(refusal(...command, 'p.json', '--data', 'mar.csv')).toMatch(/"leak".*"after".*--ignore/)
  }
})
