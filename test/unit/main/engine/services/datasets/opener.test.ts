import { dirname } from 'node:path'
import { describe, expect, it } from 'vitest'
import { times } from '../../../../../support/made-up-data'
import { testEngine } from '../../test-engine'

const numbered = `n,x,y\n${times(40, (row) => `${row},${(row * 7) % 11},${row % 4 ? 'a' : 'b'}\n`).join('')}`
const leaky = `paid,x,y\n${times(80, (row) => `${row % 4 ? 0 : 100 + row},${(row * 7) % 53},${row % 4 ? 'a' : 'b'}\n`).join('')}`

describe('opening picked files', () => {
  it('asks only about the file that needs a decision, and only once', async () => {
    const { engine, write } = await testEngine()
    const paths = [
      write('numbered.csv', numbered),
      write('leaky.csv', leaky),
      write('empty.csv', ''),
    ]
    const { opened, pending, failures } = await engine.opener.openPaths(paths)
    expect([opened, pending]).toMatchObject([[{ name: 'numbered' }], [{ name: 'leaky' }]])
    expect(failures).toEqual([expect.stringContaining('empty.csv')])

    const [{ ticket }] = pending
    const preview = await engine.opener.preview(ticket, { ignore: [1] })
    expect(preview).toMatchObject({ error: null, summary: { features: 1, doubts: [] } })
    expect(engine.datasets.list()).toHaveLength(2)

    const entry = await engine.opener.confirm(ticket, { keep: [1], positive: 'a' })
    expect(await engine.opener.openPaths([paths[1]])).toEqual({
      opened: [entry],
      pending: [],
      failures: [],
    })
    await expect(engine.opener.confirm(ticket, {})).rejects.toThrow('no longer waiting')
  })

  it('shows the lines of a file that fails, and can be told how to read it', async () => {
    const { engine, write } = await testEngine()
    const { pending } = await engine.opener.openPaths([write('a.csv', 'x,y\n1,a\ninf,b\n2,b\n')])
    expect(await engine.opener.preview(pending[0].ticket, {})).toMatchObject({
      error: expect.stringContaining('line 3'),
      lines: expect.arrayContaining(['inf,b']),
    })
    const { summary } = await engine.opener.confirm(pending[0].ticket, { missing: ['inf'] })
    expect(summary).toMatchObject({ rows: 3, missingCells: 1 })
  })

  it('says which files of a folder were left out', async () => {
    const { engine, write } = await testEngine()
    write('study/a.csv', 'x,y\n1,a\n5,b\n2,b\n')
    const folder = dirname(write('study/b.txt', 'Not a table.'))
    const { opened, failures } = await engine.opener.openPaths([folder])
    expect([opened, failures]).toMatchObject([[{ name: 'a' }], [expect.stringContaining('b.txt')]])
  })

  it('changes an open data set in place', async () => {
    const { engine, dataset } = await testEngine()
    await engine.opener.confirm((await engine.opener.edit(dataset.id)).ticket, { ignore: ['a'] })
    expect(engine.datasets.list()).toMatchObject([{ id: dataset.id, summary: { features: 2 } }])
  })
})
