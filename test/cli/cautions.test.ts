// A caution, the class column and the validation reach whatever the command makes of a data set.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { csvOf } from '../unit/core/data/described'
import { workspace } from './ballast'

const random = randomFor('cautions')
const noise = () => random.float().toFixed(5)

/** `site` is the group only because the preset says so, and `paid` gives away the class. */
const claims = (rows: number) =>
  csvOf(rows, {
    site: (row) => 'abcdefghijklmnopqrst'[row % 20],
    size: noise,
    paid: (row) => (row % 3 ? 0 : 100 + row),
    fraud: (row) => (row % 3 ? 'no' : 'yes'),
  })

function study() {
  const space = workspace()
  const learner = { id: 'boosted-trees', rounds: 3 }
  const preset = space.write('p.json', {
    datasets: [{ path: space.write('claims.csv', claims(180)), group: 'site', keep: ['paid'] }],
    validation: { folds: 3, duplicates: 'split' },
    methods: [{ name: 'Trees', samplers: [{ id: 'smote' }], learner }],
  })
  return { ...space, preset }
}

const CAUTION = 'The column "paid" may give away the class'
const cautions = [expect.stringContaining(CAUTION)]
const ORIGIN = {
  className: 'fraud',
  validation: 'stratified 3-fold cross-validation with groups by "site" kept together',
  cautions,
}

it('is in the JSON of the audits, the importance and a shard', () => {
  const { json, text, preset } = study()
  text('run', preset)
  expect(json('audit', 'hardness', '1')).toMatchObject(ORIGIN)
  expect(json('audit', 'misclassified', '1')).toMatchObject(ORIGIN)
  expect(json('audit', 'leakage', '1').audits).toMatchObject([ORIGIN])
  expect(json('importance', '1')).toMatchObject(ORIGIN)
  expect(json('run', preset, '--shard', '1/2', '--db', 'shard.db').datasets).toMatchObject([ORIGIN])
  expect(text('audit', 'leakage', '1')).toContain(`Caution for claims: ${CAUTION}`)
})

it('is told beside the exports that have no place for it', () => {
  const { run, text, preset } = study()
  text('run', preset)
  for (const what of ['scores', 'folds', 'importance']) {
    const { stdout, stderr } = run('export', '1', what)
    expect(stderr).toContain(`caution: claims: ${CAUTION}`)
    expect(stdout).not.toContain('give away')
  }
})

it('is in the paper, whose preset gives the same numbers under the same roles', () => {
  const { json, path, preset } = study()
  const ran = json('run', preset)
  expect(json('export', '1', 'paper', '--out', 'paper').datasets).toMatchObject([ORIGIN])
  const read = (name: string) => readFileSync(path(`paper/${name}`))
  const word = strFromU8(unzipSync(read('main.docx'))['word/document.xml'])
  const files = ['setup.tex', 'README.txt', '.ballast-paper.json', 'figures/roc.svg']
  for (const content of [word, ...files.map(read)]) {
    expect(String(content)).toContain('Caution for claims')
  }
  mkdirSync(path('paper/data'))
  copyFileSync(path('claims.csv'), path('paper/data/claims.csv'))
  const again = json('run', 'paper/preset.json', '--db', 'review.db')
  expect(again.datasets).toEqual(ran.datasets)
  expect(again.results[0].metrics).toEqual(ran.results[0].metrics)
})

it('stays with a saved model, which is not trained on a test file', () => {
  const { json, run, write, preset } = study()
  const test = write('later.csv', claims(30))
  const trained = json('train', preset, '--test', test, '--out', 'm.ballast-model')
  expect(trained).toMatchObject({ className: 'fraud', cautions, roles: { group: 'site' } })
  expect(trained.notes).toContain("The model is not trained on the test file's 30 rows.")
  expect(trained.classes).toMatchObject([{ count: 120 }, { count: 60 }])
  const { stdout, stderr } = run('predict', 'm.ballast-model', test, '--json')
  expect(JSON.parse(stdout)).toMatchObject({ className: 'fraud', innerValidation: null, cautions })
  expect(stderr).toContain(`caution: ${CAUTION}`)
})
