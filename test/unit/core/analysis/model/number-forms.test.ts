import { expect, it } from 'vitest'
import type { ModelCard } from '#core/analysis/model/card'
import { modelBytes } from '#core/analysis/model/model-file'
import { readNewRows } from '#core/analysis/model/new-rows/read-new-rows'
import { hashValue } from '#core/base/hash'
import type { ReadOptions } from '#core/data/options'
import { cellOf } from '#core/data/summary'
import { tableOfText } from '#core/read/read-dataset'
import { fileOf, opened, trained } from './trained'

const modelOf = (cells: string[]) =>
  trained(['x,class', ...cells.map((cell, at) => `${cell},${'aba'[at]}`)].join('\n'))

async function cellsFor(card: ModelCard, cells: string[], options: ReadOptions = {}) {
  const text = ['x,other', ...cells.map((cell) => `${cell},1`)].join('\n')
  const { features } = await readNewRows(
    async (own) => tableOfText(fileOf(text), own),
    card,
    options,
  )
  return cells.map((_, row) => cellOf(features[0], row))
}

const cardOf = (cells: string[]) => opened(modelBytes(modelOf(cells))).card

it('reads open dates as in training, unless the file or the user says otherwise', async () => {
  const card = cardOf(['1/13/2024', '2/1/2024', '3/1/2024'])
  expect(await cellsFor(card, ['1/2/2024'])).toEqual(['2024-01-02'])
  expect((await cellsFor(card, ['1/2/2024', '13/2/2024']))[0]).toBe('2024-02-01')
  expect(await cellsFor(card, ['1/2/2024'], { dateOrder: 'dmy' })).toEqual(['2024-02-01'])
  expect(await cellsFor(card, ['?'])).toEqual([null])
  await expect(cellsFor(card, ['13:05'])).rejects.toThrow(/times of day, but .* dates/)
  const iso = cardOf(['2024-01-13', '2024-02-01', '2024-03-01'])
  await expect(cellsFor(iso, ['1/2/2024'])).rejects.toThrow(/--date-order/)
})

it('takes 90% and 0.9 alike, and refuses 90 for either', async () => {
  const percent = cardOf(['10%', '95%', '20%'])
  expect(await cellsFor(percent, ['0.9'])).toEqual([0.9])
  expect(await cellsFor(cardOf(['0.1', '0.95', '0.2']), ['90%'])).toEqual([0.9])
  await expect(cellsFor(percent, ['90'])).rejects.toThrow(/trained on percentages/)
  await expect(cellsFor(cardOf(['10', '95', '20']), ['90%'])).rejects.toThrow(/plain numbers/)
})

it('refuses another unit or currency', async () => {
  const [weight, money] = [cardOf(['5 kg', '7 kg', '9 kg']), cardOf(['$5', '$7', '$9'])]
  expect(await cellsFor(weight, ['6 KG', '8'])).toEqual([6, 8])
  expect(await cellsFor(money, ['USD 6'])).toEqual([6])
  await expect(cellsFor(weight, ['6 kg', '9 lb'])).rejects.toThrow(/"9 lb", but .* in "kg"/)
  await expect(cellsFor(money, ['6 €'])).rejects.toThrow(/"6 €"/)
})

it('gives a model of version 1 the numbers that it was given then', async () => {
  const content = JSON.parse(new TextDecoder().decode(modelBytes(modelOf(['10', '95', '20']))))
  delete content.checksum
  Object.assign(content, { version: 1, notes: [], columns: [{ kind: 'numeric', name: 'x' }] })
  const { card } = opened(
    fileOf(JSON.stringify({ ...content, checksum: hashValue(content) })).bytes,
  )
  expect(await cellsFor(card, ['5%', '90%'])).toEqual([5, 90])
  expect(await cellsFor(card, ['>200', 'USD 5', '7'])).toEqual([null, null, 7])
  expect(await cellsFor(card, ['($5)', '$7', '$ -'])).toEqual([-5, 7, null])
})

it("tells KEEL's days since 1970 from Excel's days by the training range", async () => {
  const card = cardOf(['2024-01-13', '2024-02-01', '2024-03-01'])
  for (const days of [19_753, 45_322]) {
    const text = `@relation r\n@attribute x real\n@attribute class {a, b}\n@data\n${days}, a\n`
    const { features } = await readNewRows(async (own) => tableOfText(fileOf(text), own), card, {})
    expect(features[0].values[0]).toBe(Date.UTC(2024, 0, 31) / 86_400_000)
  }
  expect(await cellsFor(cardOf(['19700', '19800', '19900']), ['2024-01-31'])).toEqual([
    '2024-01-31',
  ])
  expect(await cellsFor(cardOf(['45300', '45400', '45500']), ['2024-01-31'])).toEqual([null])
})
