import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { zipMembers } from '#core/read/archives/zip'
import { decodeWhole } from '#core/read/text/decode'
import { OPTION_NAMES } from '../../../../renderer/data/import/reading-names'
import { expectRefusal, notesOf, read } from './reading'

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

  it.each(['MÜNCHEN KÖLN DÜSSELDORF', 'MÁLAGA CÓRDOBA LEÓN', 'ZÜRICH GENÈVE BESANÇON'])(
    'does not take the capitals of %s for Chinese',
    (label) => {
      expect(read(tableWith(Buffer.from('x'), Buffer.from(label, 'latin1'))).classes).toContain(
        label,
      )
    },
  )

  it.each([
    ['gbk', '年龄', 'c4eac1e4'],
    ['gbk', '类别', 'c0e0b1f0'],
    ['gbk', '学历', 'd1a7c0fa'],
    ['gbk', '体重', 'cce5d6d8'],
    ['gbk', '是', 'cac7'],
    ['gbk', '欺诈', 'c6dbd5a9'],
    ['big5', '年齡', 'a67ec4d6'],
    ['big5', '類別', 'c3fea74f'],
    ['big5', '收入', 'a6aca44a'],
    ['big5', '正常', 'a5bfb160'],
    ['big5', '體重', 'c5e9adab'],
    ['windows-1252', 'España', '45737061f161'],
    ['windows-1252', 'âge', 'e26765'],
    ['windows-1252', 'Größe', '4772f6df65'],
    ['windows-1252', 'año', '61f16f'],
    ['windows-1252', '°C', 'b043'],
    ['windows-1252', 'µg', 'b567'],
    ['windows-1252', 'été', 'e974e9'],
  ])('reads %s from the single word %s', (_, name, bytes) => {
    expect(read(tableWith(hex(bytes), hex('62'))).columnNames[0]).toBe(name)
  })

  it('detects two labels that fill every row, under a header like a signature', () => {
    const rows = Array(100).fill(hex('312cd5fdb3a30a322cd2ecb3a30a'))
    const dataset = read(Buffer.concat([Buffer.from('BMI,class\n'), ...rows]))
    expect(dataset.classes.toSorted()).toEqual(['异常', '正常'])
  })

  it('finds the first byte beyond ASCII after a megabyte, in a word across two ranges', () => {
    const text = `size,class\n${'1,other\n'.repeat(124_998)}2,Größe\n`
    expect(text.indexOf('ö')).toBe(999_999)
    expect(read(Buffer.from(text, 'latin1')).classes).toContain('Größe')
  })

  it.each(['\n', '\r\n', '\r'])('gives the line of a damaged byte in UTF-8 with %j', (end) => {
    for (const rows of [2, 9000]) {
      const sound = Buffer.from(`x,class${end}${`1,café${end}`.repeat(rows)}2,caf`)
      const bytes = Buffer.concat([sound, hex('e9'), Buffer.from(`${end}3,b`)])
      expectRefusal(bytes, new RegExp(`line ${rows + 2}: the file is not valid utf-8`))
    }
  })

  it('reads the four-byte characters of GB18030', () => {
    const bytes = tableWith(hex('c4eac1e4'), hex('d5fdb3a39534b235'))
    expect(read(bytes).classes).toContain('正常𠮷')
  })

  it.each([
    ...OPTION_NAMES.encoding.values.map(([name]) => name),
    'latin1',
    'GB2312',
    'sjis',
    'x-mac-cyrillic',
    'iso-8859-8-i',
  ])('takes the name %s', (encoding) => {
    const bytes = Buffer.from('x,class\n1,a\n2,b', /16/.test(encoding) ? 'utf16le' : 'utf8')
    if (encoding === 'utf-16be') bytes.swap16()
    expect(read(bytes, { encoding })).toMatchObject({ classes: ['a', 'b'], notes: [] })
  })

  it('decodes the names in a zip, whether local or marked as UTF-8', async () => {
    const empty = new Uint8Array()
    const zip = Buffer.from(zipSync({ 'QQQQ/a.csv': empty, 'é.csv': empty })).toString('latin1')
    const local = zip.replaceAll('QQQQ', hex('cafdbedd').toString('latin1'))
    const members = await zipMembers('a.zip', Buffer.from(local, 'latin1'))
    expect(members.map(({ name }) => name)).toEqual(['数据/a.csv', 'é.csv'])
  })

  it('decodes a preset like any other text', () => {
    const text = '{ "name": "Größe für März" }'
    const forms = [Buffer.from(text, 'latin1'), Buffer.from(`\ufeff${text}`, 'utf16le')]
    for (const bytes of forms) expect(decodeWhole({ name: 'a.json', bytes })).toBe(text)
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
