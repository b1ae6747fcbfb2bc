// Results can be joined back to the file.
import { expect, it } from 'vitest'
import { times } from '../support/made-up-data'
import { workspace } from './ballast'

const METHODS = [{ name: 'Bayes', learner: { id: 'naive-bayes' } }]

/** `score_id` and `Fold` clash with Ballast's own columns. Two rows have no class. */
function claims(prefix: string): string {
  const label = (row: number) => (row === 2 || row === 9 ? '' : row % 3 === 0 ? 'yes' : 'no')
  const rows = times(40, (row) => `${prefix}${row},f${row},${Math.sin(row)},${label(row)}\n`)
  return `score_id,Fold,x,y\n${rows.join('')}`
}

it('gives each tested row its line and identifiers, in a file that is still read back', () => {
  const { write, text, csv, json } = workspace()
  const [file, test] = [claims('00'), claims('09')]
  write('claims.csv', file)
  write('test.csv', test)
  write('p.json', { datasets: ['claims.csv'], methods: METHODS })
  const expectJoined = (id: string, source: string) => {
    const rows = csv('export', id, 'scores')
    expect(rows).toHaveLength(38)
    for (const row of rows) {
      const [name, fold, , label] = source.split('\n')[Number(row.line) - 1].split(',')
      expect([row['score_id (2)'], row['Fold (2)'], row.actual]).toEqual([name, fold, label])
    }
  }
  text('run', 'p.json')
  expectJoined('1', file)
  const [worst] = json('audit', 'misclassified', '1').rows
  expect(worst.identifiers).toEqual(file.split('\n')[worst.line - 1].split(',', 2))

  const scores = text('export', '1', 'scores')
  const bare = scores.split('\n').map((line) => line.split(',', 8).join())
  expect(text('metrics', write('scores.csv', scores))).toBe(
    text('metrics', write('bare.csv', bare.join('\n'))),
  )
  text('import', '1', write('mine.csv', scores.replaceAll(',Bayes,', ',Mine,')))

  text('run', 'p.json', '--test', 'test.csv')
  expectJoined('2', test)
})

it('does not export the identifiers of an earlier file with the same inputs', () => {
  const { write, json, csv } = workspace()
  write('p.json', { datasets: [{ path: 'claims.csv', id: [1, 2] }], methods: METHODS })
  write('claims.csv', claims('old'))
  json('run', 'p.json')
  write('claims.csv', claims('new'))
  const { experiment } = json('run', 'p.json')
  expect(csv('export', `${experiment}`, 'scores')[0]['score_id (2)']).toMatch(/^new/)
})
