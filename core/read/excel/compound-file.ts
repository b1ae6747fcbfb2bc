// Microsoft's compound file (MS-CFB), a small file system in which an .xls file keeps its workbook.
// SheetJS can read it too, but passes over a missing end and can follow a damaged chain for ever.

const END_OF_CHAIN = 0xfffffffe
const HEADER_TABLE_SECTORS = 109
const ENTRY_BYTES = 128
const MINI_SECTOR_BYTES = 64
/** Shorter streams are kept in small sectors, inside the root entry's stream. */
const MINI_STREAM_CUTOFF = 4096

/** Equal sectors, and for each the number of the one that follows it. */
interface Sectors {
  bytes: Uint8Array
  size: number
  next: DataView
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
}

/** Here and below, a RangeError means that the file is damaged. */
function join(bytes: Uint8Array, size: number, sectors: number[], length: number): Uint8Array {
  if (length > Math.min(sectors.length * size, bytes.length)) throw new RangeError('Too long')
  const joined = new Uint8Array(length)
  for (let at = 0; at < length; at += size) {
    const start = sectors[at / size] * size
    const end = start + Math.min(size, length - at)
    if (end > bytes.length) throw new RangeError('Cut short')
    joined.set(bytes.subarray(start, end), at)
  }
  return joined
}

function readChain({ bytes, size, next }: Sectors, first: number, length?: number): Uint8Array {
  const chain: number[] = []
  for (let at = first; at !== END_OF_CHAIN; at = next.getUint32(at * 4, true)) {
    if (chain.push(at) > Math.ceil(bytes.length / size)) throw new RangeError('A loop')
  }
  return join(bytes, size, chain, length ?? chain.length * size)
}

function mainSectors(file: Uint8Array): Sectors {
  const header = viewOf(file)
  const size = header.getUint16(30, true) === 12 ? 4096 : 512
  const bytes = file.subarray(size)
  const count = header.getUint32(44, true)
  if (count * size > bytes.length) throw new RangeError('Cut short')
  // The header lists the table's first sectors, and a chain of further sectors lists the rest.
  const table: number[] = []
  let [at, end, following] = [76, 76 + 4 * HEADER_TABLE_SECTORS, 68]
  while (table.length < count) {
    if (at === end) {
      at = (header.getUint32(following, true) + 1) * size
      end = following = at + size - 4
    }
    table.push(header.getUint32(at, true))
    at += 4
  }
  return { bytes, size, next: viewOf(join(bytes, size, table, count * size)) }
}

/** The file's streams, by their names in lower case. */
export function compoundStreams(file: Uint8Array): Map<string, () => Uint8Array> {
  const main = mainSectors(file)
  const header = viewOf(file)
  const directory = readChain(main, header.getUint32(48, true))
  const uint32 = (at: number): number => viewOf(directory).getUint32(at, true)
  const read = (sectors: Sectors, entry: number): Uint8Array =>
    readChain(sectors, uint32(entry + 116), uint32(entry + 120))
  const miniSectors = (): Sectors => ({
    bytes: read(main, 0),
    size: MINI_SECTOR_BYTES,
    next: viewOf(readChain(main, header.getUint32(60, true))),
  })
  const streams = new Map<string, () => Uint8Array>()
  const decoder = new TextDecoder('utf-16le')
  for (let entry = ENTRY_BYTES; entry < directory.length; entry += ENTRY_BYTES) {
    const [name] = decoder
      .decode(directory.subarray(entry, entry + 64))
      .toLowerCase()
      .split('\0')
    const isSmall = uint32(entry + 120) < MINI_STREAM_CUTOFF
    // A later stream of the same name belongs to an embedded object.
    if (!streams.has(name)) streams.set(name, () => read(isSmall ? miniSectors() : main, entry))
  }
  return streams
}
