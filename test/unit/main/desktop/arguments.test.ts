import { resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { parseArguments } from '../../../../main/desktop/arguments'

const folder = resolve('study')
const parse = (line: string, namesApp = true) => parseArguments(line.split(' '), namesApp, folder)
const inFolder = (name: string) => resolve(folder, name)

describe("the app's arguments", () => {
  it("takes neither Chromium's switches nor the app's own path for files", () => {
    expect(parse('electron --no-sandbox app --user-data-dir=x a.csv --disable-gpu')).toEqual({
      databasePath: undefined,
      files: [inFolder('a.csv')],
    })
  })

  it('has no app path to skip once packaged', () => {
    expect(parse('ballast a.csv b.dat', false).files).toEqual(['a.csv', 'b.dat'].map(inFolder))
  })

  it.each(['--db my.db', '--db=my.db'])('reads %s', (option) => {
    expect(parse(`electron app ${option}`)).toEqual({ databasePath: inFolder('my.db'), files: [] })
  })

  it('takes all that follows -- for files', () => {
    expect(parse('electron app -- --db -a.csv').files).toEqual(['--db', '-a.csv'].map(inFolder))
  })

  it.each(['--db', '--db='])('refuses %s without a file', (option) => {
    expect(() => parse(`electron app ${option}`)).toThrow('--db needs a file')
  })
})
