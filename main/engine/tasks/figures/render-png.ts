import { crc32 } from 'node:zlib'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import type { Drawing } from '#core/report/figures/draw/draw-figure'
import { PAPER, type TextShape } from '#core/report/figures/draw/shapes'
import { textTransform, toSvg } from '#core/report/figures/draw/svg'
import { inlinedBytes } from './inlined'
import { features, type Typesetter } from './typesetter'

const DPI = 300
const METRES_PER_INCH = 0.0254
/** The signature and the IHDR chunk, which must come first. */
const HEADER_BYTES = 33

let started: Promise<void> | undefined

/** As outlines, so that the letters are exactly those of the PDF. */
function outlined(shape: TextShape, typesetter: Typesetter): string {
  const outlines = typesetter.runs(shape).flatMap(({ font, text, x }) => {
    const scale = shape.size / font.unitsPerEm
    const { glyphs, positions } = font.layout(text, features())
    let pen = 0
    return glyphs.map((glyph, at) => {
      const { xAdvance, xOffset, yOffset } = positions[at]
      const origin = `${x + (pen + xOffset) * scale} ${-yOffset * scale}`
      pen += xAdvance
      return `<path transform="matrix(${scale} 0 0 ${-scale} ${origin})" d="${glyph.path.toSVG()}"/>`
    })
  })
  return `<g transform="${textTransform(shape)}">${outlines.join('')}</g>`
}

/** The pHYs chunk, from which Word and LaTeX learn the picture's size. */
function resolutionChunk(): Buffer {
  const chunk = Buffer.alloc(21)
  chunk.writeUInt32BE(9)
  chunk.write('pHYs', 4)
  for (const at of [8, 12]) chunk.writeUInt32BE(Math.round(DPI / METRES_PER_INCH), at)
  chunk[16] = 1 // The unit is the metre.
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17)
  return chunk
}

export async function renderPng(drawing: Drawing, typesetter: Typesetter): Promise<Uint8Array> {
  started ??= import('@resvg/resvg-wasm/index_bg.wasm?inline').then((file) =>
    initWasm(inlinedBytes(file)),
  )
  await started
  const svg = toSvg(drawing, (shape) => outlined(shape, typesetter))
  const fitTo = { mode: 'width', value: Math.round((drawing.width / 72) * DPI) } as const
  // At resvg's usual 96 dpi, rounding the page to whole pixels would stretch it.
  const renderer = new Resvg(svg, { fitTo, dpi: DPI, background: PAPER })
  const image = renderer.render()
  const png = image.asPng()
  image.free()
  renderer.free()
  return Buffer.concat([
    png.subarray(0, HEADER_BYTES),
    resolutionChunk(),
    png.subarray(HEADER_BYTES),
  ])
}
