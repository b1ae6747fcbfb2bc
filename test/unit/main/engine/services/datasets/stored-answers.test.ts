import { writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, it } from 'vitest'
import { times } from '../../../../../support/made-up-data'
import { testEngine } from '../../test-engine'

/** `paid` gives away the class, and the rows are sorted by `day`: two doubts. */
const claims = (rows = 200) =>
  `day,age,paid,outcome\n${times(rows, (row) => {
    const day = new Date(Date.UTC(2024, 0, row + 1)).toISOString().slice(0, 10)
    return `${day},${(row * 7) % 53},${row % 4 ? 0 : 100 + row},${row % 4 ? 'ok' : 'fraud'}\n`
  }).join('')}`

async function start() {
  const { engine, write } = await testEngine()
  const path = write('study/claims.csv', claims())
  /** As a preset that names only the file does. */
  const choose = async (reference = { path }) => (await engine.opener.open([reference])).opened[0]
  const entries = () => engine.datasets.list().filter((entry) => entry.path === path)
  const first = await choose()
  expect(first.summary.doubts.map(({ code }) => code)).toEqual(['sorted-by-date', 'giveaway'])
  return { engine, path, choose, entries, id: first.id }
}

describe('a preset whose data set had a doubt', () => {
  it.each([
    ['by name', { keep: ['paid'], time: 'day' }],
    ['by position', { time: 'none', ignore: [3] }],
    ['with the best guesses', { acceptDoubts: true }],
  ])('gets the data set that was answered %s', async (_, options) => {
    const { engine, path, choose, entries, id } = await start()
    const stored = await engine.datasets.update(id, options)
    for (const reference of [{ path }, { path: dirname(path) }]) {
      expect(await choose(reference)).toMatchObject({
        id,
        options: stored?.options,
        summary: { doubts: [] },
      })
    }
    expect(entries()).toHaveLength(1)
  })

  it('is asked only what is still open', async () => {
    const { engine, choose, id } = await start()
    await engine.datasets.update(id, { keep: ['paid'] })
    expect(await choose()).toMatchObject({ id, summary: { doubts: [{ code: 'sorted-by-date' }] } })
  })

  it('takes the answers, but no other choice', async () => {
    const { engine, choose, entries, id } = await start()
    await engine.datasets.update(id, { time: 1, keep: [3], ignore: [2], positive: 'ok' })
    const own = await choose()
    expect(own.options).toStrictEqual({ time: 'day', keep: ['paid'] })
    expect(await choose()).toEqual(own)
    expect(entries()).toHaveLength(2)
  })

  it('keeps the stored copy of a file that was edited', async () => {
    const { engine, path, choose, id } = await start()
    await engine.datasets.update(id, { keep: ['paid'], time: 'day' })
    writeFileSync(path, claims(240))
    expect(await choose()).toMatchObject({ id, summary: { rows: 200 } })
  })
})

it('a file that is opened again is asked what is open, and stays one data set', async () => {
  const { engine, path, entries, id } = await start()
  const { pending } = await engine.opener.openPaths([path])
  await engine.opener.confirm(pending[0].ticket, { keep: [3], time: 1 })
  expect(await engine.opener.openPaths([path])).toMatchObject({ opened: [{ id }], pending: [] })
  expect(entries()).toHaveLength(1)
})

it("a reader's doubt is settled by keeping its column", async () => {
  const { engine, write } = await testEngine()
  const attributes = '@attribute x real\n@attribute z {a,b}\n@attribute c {a,b}\n@outputs z, c'
  const rows = times(40, (row) => `${row % 7},${row % 3 ? 'a' : 'b'},${row % 4 ? 'a' : 'b'}\n`)
  const path = write('two.dat', `@relation r\n${attributes}\n@data\n${rows.join('')}`)
  const [{ id, summary }] = (await engine.opener.open([{ path, class: 'c' }])).opened
  expect(summary.doubts).toMatchObject([{ code: 'outputs-as-inputs' }])
  const kept = await engine.datasets.update(id, { class: 'c', keep: ['z'] })
  expect(kept?.summary.doubts).toEqual([])
})
