import { constants, deflateRawSync, gzipSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { zipOf, type Content } from '../../../support/file-writers'
import { rowsOf } from './reading'
import { expectRejection, open } from './sources'

const csv = 'x,class\n1,p\n2,n\n'
const rows = [
  [1, 'p'],
  [2, 'n'],
]

/** A zip of one member, with fields of its directory entry overwritten in both of its headers. */
function forged(content: Content, fields: Record<number, number>, name = 'a.csv') {
  const zip = Buffer.from(zipOf({ [name]: content }))
  const entry = zip.lastIndexOf('PK\x01\x02')
  for (const [at, value] of Object.entries(fields)) {
    for (const header of [-2, entry]) zip.writeUInt32LE(value, header + Number(at))
  }
  return zip
}

/** The same zip, with its sizes and its directory's place given in 64 bits. */
function asZip64(plain: Uint8Array) {
  const zip = Buffer.from(plain)
  const [start, end] = [zip.lastIndexOf('PK\x01\x02'), zip.lastIndexOf('PK\x05\x06')]
  const entry = Buffer.concat([zip.subarray(start, end), Buffer.alloc(20)])
  const extra = end - start
  entry.writeUInt16LE(20, 30)
  entry.writeUInt32LE(0x0010_0001, extra)
  entry.copy(entry, extra + 4, 24, 28)
  entry.copy(entry, extra + 12, 20, 24)
  entry.fill(0xff, 20, 28)
  const records = Buffer.alloc(76)
  records.write('PK\x06\x06', 0)
  records.writeUInt32LE(1, 32)
  records.writeUInt32LE(start, 48)
  records.write('PK\x06\x07', 56)
  records.writeUInt32LE(start + entry.length, 64)
  return Buffer.concat([
    zip.subarray(0, start),
    entry,
    records,
    zip.subarray(end).fill(0xff, 8, 20),
  ])
}

describe('archives', () => {
  it('passes over what is not data', async () => {
    const clutter = { '__MACOSX/._a.csv': 'x', 'd/.b.csv': csv, 'README.txt': csv, 'd/': '' }
    expect(rowsOf(await open(zipOf({ ...clutter, 'd\\a.csv': csv })))).toEqual(rows)
  })

  it('reads every member of a joined gzip file', async () => {
    const joined = Buffer.concat([gzipSync(csv.slice(0, 9)), gzipSync(csv.slice(9))])
    expect(rowsOf(await open(joined))).toEqual(rows)
  })

  it('reads Zip64', async () => {
    expect(rowsOf(await open(asZip64(zipOf({ 'a.csv': csv }))))).toEqual(rows)
  })

  it('reads a file that shrinks far more than tables usually do', async () => {
    const text = csv + '3,n\n'.repeat(50_000)
    for (const archive of [gzipSync(text), zipOf({ 'a.csv': text })]) {
      expect((await open(archive)).labels).toHaveLength(50_002)
    }
  })

  it('stops a gzip bomb whose trailer claims a few bytes', async () => {
    const block = deflateRawSync(Buffer.alloc(10_000_000, '0'), {
      finishFlush: constants.Z_FULL_FLUSH,
    })
    const small = gzipSync(csv)
    const bomb = Buffer.concat([
      small.subarray(0, 10),
      ...Array(250).fill(block),
      small.subarray(10),
    ])
    await expectRejection(open(bomb), /expands past the limit/)
  })

  it.each([
    ['gzip', gzipSync(csv, { level: 0 })],
    ['zip', Buffer.from(zipSync({ 'a.csv': Buffer.from(csv) }, { level: 0 }))],
  ])('refuses a %s file with one digit changed, or cut anywhere', async (_, archive) => {
    const changed = Buffer.from(archive).fill('7', archive.indexOf('1,p'), archive.indexOf(',p'))
    await expectRejection(open(changed), /damaged/)
    for (let length = 4; length < archive.length; length++) {
      await expectRejection(open(archive.subarray(0, length)), /damaged or cut short/)
    }
  })

  it('finds a wrong checksum beyond the start that tells the format', async () => {
    const long = csv + Array.from({ length: 30_000 }, (_, row) => `${row * 7919},n\n`).join('')
    const [zip, gzip] = [Buffer.from(zipOf({ 'a.csv': long })), gzipSync(long)]
    for (const at of [14, zip.lastIndexOf('PK\x01\x02') + 16]) zip[at] ^= 1
    gzip[gzip.length - 8] ^= 1
    for (const archive of [zip, gzip]) await expectRejection(open(archive), /damaged/)
  })

  it.each([
    ['a member larger than stated', forged(csv.repeat(1000), { 24: 16 }), /damaged/],
    ['a wrong checksum', forged(csv, { 16: 1 }), /damaged/],
    ['a huge member', forged(csv, { 24: 1e9 }), /data\/a.csv: .*expands past/],
    ['a huge total', forged(csv, { 24: 4.2e9 }), /4 GB in all/],
    ['encryption', forged(csv, { 8: 0x0008_0001 }), /encrypted/],
    ['bzip2', forged(csv, { 8: 0x000c_0000 }), /other than Deflate/],
    ['no data', zipOf({ 'notes.md': 'Hello' }), /no data files/],
    ['several data sets', zipOf({ 'a.csv': csv, 'b.csv': csv }), /2 data sets \(a.csv, b.csv\)/],
    [
      'endless nesting',
      [1, 2, 3, 4, 5].reduce<Content>((inner) => zipOf({ a: inner }), csv),
      /nested/,
    ],
  ])('refuses a zip with %s', (_, zip, message) => expectRejection(open(zip), message))
})
