import { describe, expect, it } from 'vitest'
import { drawFigure } from '#core/report/figures/draw/draw-figure'
import { markers } from '#core/report/figures/draw/marks'
import type { Point, Shape } from '#core/report/figures/draw/shapes'
import { FIGURE_WIDTHS, type Figure, type FigureFormat } from '#core/report/figures/figure'
import { mainFont } from '#engine/tasks/figures/fonts'
import { renderFigure } from '#engine/tasks/figures/render'
import { Typesetter } from '#engine/tasks/figures/typesetter'
import { EXAMPLES, figureOf, plotOf, upTo } from './drawn-examples'

const { measure } = new Typesetter(await mainFont())

function flattened(shapes: Shape[], [x, y]: Point = [0, 0]): { shape: Shape; origin: Point }[] {
  return shapes.flatMap((shape) => {
    if (shape.kind !== 'group') return { shape, origin: [x, y] }
    const [right, down] = shape.shift ?? [0, 0]
    return flattened(shape.shapes, [x + right, y + down])
  })
}

/** From the top of Arimo's capitals to the foot of its descenders. */
function textBoxes(shapes: Shape[]) {
  return flattened(shapes).flatMap(({ shape, origin }) => {
    if (shape.kind !== 'text') return []
    const { text, size, at, anchor, turned } = shape
    const [x, y, length] = [origin[0] + at[0], origin[1] + at[1], measure(text, size)]
    const before = length * { start: 0, middle: 0.5, end: 1 }[anchor]
    const [above, below] = [0.73 * size, 0.21 * size]
    return turned
      ? { text, left: x - above, right: x + below, top: y + before - length, bottom: y + before }
      : { text, left: x - before, right: x - before + length, top: y - above, bottom: y + below }
  })
}

const pathsOf = (figure: Figure) =>
  flattened(drawFigure(figure, 'one-column', measure).shapes).flatMap(({ shape }) =>
    shape.kind === 'path' && shape.d ? shape : [],
  )

const line = (label: string, style = 0) => ({
  label,
  style,
  mark: 'line' as const,
  x: [0, 1],
  y: [0, 1],
})

describe.each(FIGURE_WIDTHS)('at %s width', (size) => {
  it.each(Object.keys(EXAMPLES))('no text of "%s" is clipped or touches another', (name) => {
    const { shapes, width, height } = drawFigure(EXAMPLES[name], size, measure)
    const boxes = textBoxes(shapes)
    expect(boxes.length).toBeGreaterThan(3)
    expect(JSON.stringify(flattened(shapes))).not.toMatch(/NaN|Infinity|null/)
    const clipped = boxes.filter(
      ({ left, right, top, bottom }) => left < 0 || top < 0 || right > width || bottom > height,
    )
    const touching = boxes.flatMap((a, at) =>
      boxes
        .slice(at + 1)
        .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        .map((b) => [a.text, b.text]),
    )
    expect({ clipped, touching }).toEqual({ clipped: [], touching: [] })
  })
})

it('names the boxes once for a row of panels', () => {
  const boxes = textBoxes(drawFigure(EXAMPLES['10 boxes'], 'two-column', measure).shapes)
  const count = (wanted: string) => boxes.filter(({ text }) => text === wanted).length
  expect([count('AdaBoost 1'), count('G-mean')]).toEqual([1, 3])
})

describe('in grey', () => {
  it('gives twenty methods different markers', () => {
    const looks = upTo(20).map((style) =>
      JSON.stringify(markers(style, [[0, 0]])).replace(/#(?!ffffff)\w+/g, 'ink'),
    )
    expect(new Set(looks).size).toBe(20)
  })

  it("repeats an operating point's marker in the legend", () => {
    const figure = figureOf([plotOf([line('A')], { highlights: [{ x: 0.5, y: 0.5, style: 0 }] })])
    expect(pathsOf(figure).filter(({ fill, stroke }) => fill && fill === stroke)).toHaveLength(2)
  })
})

it('draws a point where the axes say that it is', () => {
  const series = { ...line('A'), x: [20, 60], y: [0.8, 0.2] }
  const x = { title: 'x', range: [0, 100] as [number, number] }
  const figure = figureOf([plotOf([series], { x, y: { title: 'y', range: [0, 1] } })])
  const texts = flattened(drawFigure(figure, 'one-column', measure).shapes).map(
    ({ shape }) => shape,
  )
  const tick = (label: string) =>
    texts.flatMap((shape) => (shape.kind === 'text' && shape.text === label ? shape.at : []))
  const drawn = pathsOf(figure).find(({ thickness }) => thickness === 1)
  const [x0, y0, x1, y1] = drawn?.d.match(/[\d.]+/g)?.map(Number) ?? []
  // A label's baseline lies 0.35 of its 7 pt below its tick.
  const expected = [tick('20')[0], tick('0.8')[1] - 2.45, tick('60')[0], tick('0.2')[1] - 2.45]
  expect([x0, y0, x1, y1]).toEqual(expected.map((place) => expect.closeTo(place, 1)))
})

describe('files', () => {
  async function rendered(label: string, format: FigureFormat) {
    const figure = figureOf([plotOf([line(label)])])
    const { bytes, notes } = await renderFigure(figure, { format, width: 'one-column' })
    return { text: Buffer.from(bytes).toString(), notes }
  }

  it('keeps a name as text in an SVG', async () => {
    const { text, notes } = await rendered('<b> & γ é\u0000', 'svg')
    expect(text).toContain('>&#60;b&#62; &#38; γ é</text>')
    expect(text).toContain('width="85mm"')
    expect(notes).toEqual([])
  })

  it("holds an SVG's text to Arial's widths, unless no font has one of its letters", async () => {
    // Arial's digits are 1139/2048 em wide: 15.57 pt for four at 7 pt.
    expect((await rendered('2048', 'svg')).text).toMatch(/textLength="15.57"[^>]*>2048</)
    expect((await rendered('x\u{10fff0}', 'svg')).text).toContain('"start">x\u{10fff0}<')
  })

  it('embeds every font of a PDF, and gives the same bytes again', async () => {
    const { text, notes } = await rendered('γ é ∀', 'pdf')
    expect(text.match(/\/FontName \/\w+\+(Arimo|DejaVuSans)/g)).toHaveLength(2)
    expect(text.match(/\/FontFile2/g)).toHaveLength(2)
    expect(notes).toEqual([])
    expect((await rendered('γ é ∀', 'pdf')).text).toBe(text)
  })

  it('says so when no font has a letter', async () => {
    const { notes } = await rendered('\u{10fff0}', 'pdf')
    expect(notes).toEqual([expect.stringContaining('No font found')])
  })

  it('refuses a figure that is metres tall', async () => {
    await expect(rendered('word '.repeat(20_000), 'pdf')).rejects.toThrow('the limit is 3000 mm')
  })
})
