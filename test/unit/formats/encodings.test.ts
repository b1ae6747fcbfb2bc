import { describe, expect, it } from 'vitest'
import { wordDoubt } from '#core/report/wording/doubts'
import { doubtsOf, expectRefusal, notesOf, read } from './reading'

const tableWith = (name: Buffer, label: Buffer) =>
  Buffer.concat([name, Buffer.from(',class\n1,other\n2,'), label, Buffer.from('\n3,other\n')])
const hex = (digits: string) => Buffer.from(digits, 'hex')

describe('encodings', () => {
  // The bytes are from Python's codecs.
  it.each([
    ['windows-1252', 'größe', '6772f6df65', 'café – 5€', '636166e92096203580'],
    ['GBK', '年龄', 'c4eac1e4', '正常的数据', 'd5fdb3a3b5c4cafdbedd'],
    ['Big5', '年齡', 'a67ec4d6', '正常的資料', 'a5bfb160aabab8eaaec6'],
    ['Shift JIS', '年齢', '944e97ee', 'これはデータです', '82b182ea82cd8366815b835e82c582b7'],
    ['windows-1251', 'возраст', 'e2eee7f0e0f1f2', 'нормальный', 'edeef0ece0ebfcedfbe9'],
  ])('detects %s, with a note', (_, name, nameBytes, label, labelBytes) => {
    const dataset = read(tableWith(hex(nameBytes), hex(labelBytes)))
    expect(dataset.columnNames[0]).toBe(name)
    expect(dataset.classes).toContain(label)
    expect(notesOf(dataset)).toMatch(/--encoding/s)
  })

  it.each([
    ['gbk', '年龄', 'c4eac1e4'],
    ['gbk', '类别', 'c0e0b1f0'],
    ['gbk', '职业', 'd6b0d2b5'],
    ['gbk', '学历', 'd1a7c0fa'],
    ['gbk', '体重', 'cce5d6d8'],
    ['gbk', '是', 'cac7'],
    ['gbk', '欺诈', 'c6dbd5a9'],
    ['big5', '年齡', 'a67ec4d6'],
    ['big5', '類別', 'c3fea74f'],
    ['big5', '收入', 'a6aca44a'],
    ['big5', '正常', 'a5bfb160'],
    ['big5', '體重', 'c5e9adab'],
    ['big5', '是', 'ac4f'],
    ['windows-1252', 'âge', 'e26765'],
    ['windows-1252', 'Größe', '4772f6df65'],
    ['windows-1252', 'año', '61f16f'],
    ['windows-1252', 'AÇÃO', '41c7c34f'],
    ['windows-1252', '°C', 'b043'],
    ['windows-1252', 'µg', 'b567'],
    ['windows-1252', 'été', 'e974e9'],
  ])('detects %s from the single word %s', (encoding, name, bytes) => {
    const dataset = read(tableWith(hex(bytes), hex('62')))
    expect([dataset.reading.encoding, dataset.columnNames[0]]).toEqual([encoding, name])
  })

  it('asks when two readings are about as likely', () => {
    // "şehir" in Turkish is "þehir" in Windows-1252.
    const bytes = tableWith(hex('fe65686972'), hex('62'))
    expect(wordDoubt(read(bytes).reading.doubts[0])).toMatch(/"þehir".*"şehir".*--encoding/s)
    expect(doubtsOf(read(bytes, { encoding: 'windows-1254' }))).toEqual([])
  })

  it.each(['é', 'λ', 'µ', 'м²', 'Ø', 'שם', 'ł'])('leaves %s in UTF-8 alone', (name) => {
    expect(read(`${name},class\n1,a\n2,b`)).toMatchObject({
      columnNames: [name, 'class'],
      notes: [],
    })
  })

  it('refuses UTF-8 that is cut inside a character', () => {
    expectRefusal(Buffer.from('größe,class\n1,é\n2,é').subarray(0, -1), /not valid utf-8/)
  })

  it.each(['utf8', 'utf16le'] as const)('reads long %s wherever its pieces are cut', (encoding) => {
    for (let shift = 0; shift < 13; shift++) {
      const text = `x${'_'.repeat(shift)},c\r\n${'1,é年😀\r\n'.repeat(3000)}`
      expect(read(Buffer.from(text, encoding)).classes).toEqual(['é年😀'])
      expectRefusal(Buffer.from(`${text}2`, encoding), /line 3002: /)
    }
  })

  it.each(['\ufeff', ''])('reads UTF-16 in both byte orders after %j', (mark) => {
    const little = Buffer.from(`${mark}年龄,class\n1,é\n2,b`, 'utf16le')
    for (const bytes of [little, Buffer.from(little).swap16()]) {
      expect(read(bytes)).toMatchObject({ columnNames: ['年龄', 'class'], classes: ['b', 'é'] })
    }
  })

  it('obeys --encoding, unless it is unknown or does not fit', () => {
    const bytes = tableWith(hex('e1'), hex('62'))
    expect(read(bytes, { encoding: 'iso-8859-7' }).columnNames[0]).toBe('α')
    expectRefusal(bytes, /"klingon" is not a known encoding/, { encoding: 'klingon' })
    expectRefusal(bytes, /not valid utf-8/, { encoding: 'utf-8' })
  })

  it('refuses what is not text', () => {
    expectRefusal(
      Uint8Array.from({ length: 256 }, (_, at) => at),
      /binary/,
    )
    expectRefusal(new Uint8Array(), /empty/)
  })
})
