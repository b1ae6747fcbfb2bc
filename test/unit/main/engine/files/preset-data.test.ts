import { describe, expect, it } from 'vitest'
import type { ReadOptions } from '#core/data/options'
import { parsePreset } from '#core/experiment/preset/parse'
import type { DatasetReference } from '#core/experiment/preset/types'
import { findData } from '#engine/tasks/presets'
import { scratchFolder } from '../../../../support/scratch'
import { tableOf } from '../../../../support/tables-by-name'
import { smallPreset } from '../test-engine'

/** The options that feb.csv gets from a preset whose jan.csv has the columns a, b, leak and y. */
async function carried(
  own: ReadOptions | DatasetReference[],
  feb: string,
  flags: ReadOptions = {},
) {
  const { write, path } = scratchFolder()
  write('jan.csv', tableOf('a,b,leak,y'))
  write('titled.csv', `Claims\nof January\n${tableOf('a,b,leak,y', { separator: ';' })}`)
  write('other.csv', tableOf('a=p,b=q,flag'))
  const datasets = (Array.isArray(own) ? own : [{ path: 'jan.csv', ...own }]).map((one) => ({
    ...one,
    path: path(one.path),
  }))
  const notes: string[] = []
  const preset = parsePreset({ ...smallPreset, datasets }, 'The preset')
  const [found] = await findData(
    { preset, flags, data: [write('feb.csv', feb.includes('\n') ? feb : tableOf(feb))], open: [] },
    { post: (interim) => 'note' in interim && notes.push(interim.note) },
  )
  return { options: { ...found, path: undefined }, notes: notes.join('\n') }
}

describe("a preset's options, on another file", () => {
  it.each<[ReadOptions, string, ReadOptions, ReadOptions]>([
    [{ ignore: [3], positive: 'no' }, 'leak,a,b,y', {}, { ignore: ['leak'], positive: 'no' }],
    [{}, 'a,b,leak,y,flag', {}, { class: 'y' }],
    [{}, 'a=p,b=q,flag', {}, {}],
    [{ ignore: ['leak'] }, 'a,b,y', {}, {}],
    [{ ignore: ['leak'] }, 'a,b,leak,y', { keep: ['leak'] }, { keep: ['leak'] }],
    [{ ignore: ['leak'] }, 'a,b,leak=z,y', { ignore: ['z'] }, { ignore: ['z'] }],
    [{ ignore: ['leak'] }, 'a,b,flag,y', { keep: ['flag'] }, { keep: ['flag'] }],
    [{ positive: 'no' }, 'a,b,flag,y', { class: 'flag' }, { class: 'flag' }],
    [{ group: 'none' }, 'a=p,b=q,flag', {}, { group: 'none' }],
  ])('%j on %s with the flags %j', async (own, feb, flags, expected) => {
    expect((await carried(own, feb, flags)).options).toEqual(expected)
  })

  it.each<[ReadOptions | DatasetReference[], string, RegExp]>([
    [{ ignore: ['leak'] }, 'a,b,leak=z,y', /"leak".*"z".*--ignore.*--keep z/],
    [{ group: 'b' }, 'a,leak,y', /"b", which was the group.*--group/],
    [{}, 'a,b,leak,flag', /"y", which was the class.*--class/],
    [{ test: 'other.csv' }, 'a,b,leak,y', /--test/],
    [{ decimal: 'comma' }, 'a,b,leak,y', /--decimal comma.*--decimal point/],
    [[{ path: 'gone.csv', ignore: [3] }], 'a,b,leak,y', /gone.csv.*--ignore by name/],
    [[{ path: 'jan.csv', ignore: [3] }, { path: 'jan.csv' }], 'a,b,leak,y', /different ways/],
  ])('%j does not fit %s', async (own, feb, message) => {
    await expect(carried(own, feb)).rejects.toThrow(message)
  })

  it('come from the data set with the same columns', async () => {
    const own = [
      { path: 'other.csv', ignore: ['p'] },
      { path: 'jan.csv', ignore: [3] },
    ]
    expect((await carried(own, 'b,a,leak,y')).options).toEqual({ ignore: ['leak'] })
  })

  it('lose, with a note, what would hide the table', async () => {
    const own: DatasetReference[] = [
      { path: 'titled.csv', skip: 2, separator: 'semicolon', ignore: [3] },
    ]
    const { options, notes } = await carried(own, 'a,b,leak,y')
    expect(options).toEqual({ ignore: ['leak'] })
    expect(notes).toContain('--separator semicolon --skip 2 is not used')
  })

  it('say what a flag overrules', async () => {
    const { notes } = await carried({ ignore: ['leak'] }, 'a,b,leak,y', { ignore: ['a'] })
    expect(notes).toContain("overrule the preset's --ignore leak")
  })
})
