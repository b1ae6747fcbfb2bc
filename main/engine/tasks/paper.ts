import { resolve } from 'node:path'
import { InputError } from '#core/base/errors'
import type { ResultSource } from '#core/experiment/results/lookup'
import type { ExperimentResults } from '#core/experiment/results/types'
import { FIGURE_FORMATS } from '#core/report/figures/figure'
import { cautionParagraphs, originsOf } from '#core/report/origin'
import { gapSentences } from '#core/report/paper/caveats'
import { composePaper } from '#core/report/paper/compose'
import { docxPaper, type Picture } from '#core/report/paper/docx'
import { latexPaper } from '#core/report/paper/latex'
import type { PaperOptions } from '#core/report/paper/options'
import { figuresOf, tablesOf, type FigureBlock } from '#core/report/paper/outline'
import { readme } from '#core/report/paper/readme'
import { reproductionPreset } from '#core/report/paper/reproduction'
import type { PaperContents, WrittenPaper } from '#core/report/paper/written'
import { selectedSource, type Omitted } from '#core/report/result-selection'
import { withChosenMethods } from '#core/report/tables/layouts/arrange'
import { writeFolder, type Content } from '#engine/files/paper-folder'
import type { StoredExperiment } from '#engine/store/experiments'
import type { Store } from '#engine/store/store'
import type { TaskContext } from './context'
import { renderFigure } from './figures/render'

const XELATEX_NOTE =
  'Some names are in a script that pdflatex cannot set, so main.tex is set up for XeLaTeX: compile it with xelatex.'

interface Drawings {
  files: Map<string, Content>
  pictures: Map<string, Picture>
  notes: Set<string>
}

async function draw(blocks: FigureBlock[]): Promise<Drawings> {
  const drawings: Drawings = { files: new Map(), pictures: new Map(), notes: new Set() }
  for (const { name, figure, width } of blocks) {
    for (const format of FIGURE_FORMATS) {
      const { bytes, notes, widthMm, heightMm } = await renderFigure(figure, { format, width })
      drawings.files.set(`figures/${name}.${format}`, bytes)
      if (format === 'png') drawings.pictures.set(name, { png: bytes, widthMm, heightMm })
      for (const note of notes) drawings.notes.add(note)
    }
  }
  return drawings
}

/** As if the experiment had had only these methods. */
function sourceOfMethods(source: ResultSource, methods?: number[]): ResultSource {
  const all = source.results.preset.methods
  const results = withChosenMethods(source.results, methods)
  return {
    results,
    folds: (cell) =>
      source.folds({ ...cell, method: all.indexOf(results.preset.methods[cell.method]) }),
  }
}

/** A preset needs a method, so it keeps them all where only imported ones are selected. */
function selectedPart(whole: StoredExperiment, { entry }: ExperimentResults): StoredExperiment {
  const methods = whole.preset.methods.filter(({ name }) => entry.methods.includes(name))
  return {
    ...whole,
    preset: methods.length > 0 ? { ...whole.preset, methods } : whole.preset,
    datasets: whole.datasets.filter(({ name }) => entry.datasets.includes(name)),
  }
}

interface PaperRequest {
  id: number
  options: PaperOptions
  folder: string
  /** Positions; by default, all. */
  methods?: number[]
  /** The window's selection, which narrows the preset too. */
  omitted?: Omitted
}

/** The whole bundle is made before anything is written. */
async function writePaper(
  store: Store,
  source: ResultSource,
  { id, options, folder }: PaperRequest,
): Promise<WrittenPaper> {
  const { results } = source
  const whole = store.experiments.get(id)
  const experiment = results.subsetOf ? selectedPart(whole, results) : whole
  if (!results.cells.some(({ status }) => status === 'done')) {
    throw new InputError(
      'No method has finished on any data set, so there is no paper to write. Run the experiment first.',
    )
  }
  const snapshots = experiment.datasets.map(({ snapshot }) => snapshot)
  const headers = snapshots.map((snapshot) => store.snapshots.header(snapshot))
  const hashes = snapshots.map((snapshot) => store.snapshots.dataHash(snapshot))
  const outline = composePaper(source, options, { appVersion: experiment.appVersion, headers })
  const preset = reproductionPreset(experiment, hashes)

  const drawings = await draw(figuresOf(outline))
  const latex = latexPaper(outline, drawings.pictures)
  const contents: PaperContents = {
    tables: tablesOf(outline).length + outline.supplement.length,
    figures: drawings.pictures.size,
    engine: latex.needsXelatex ? 'xelatex' : 'pdflatex',
  }
  const files = new Map<string, Content>([
    ...latex.files,
    ...drawings.files,
    ['main.docx', await docxPaper(outline, drawings.pictures)],
    ['preset.json', `${JSON.stringify(preset, null, 2)}\n`],
    ['README.txt', readme({ results, outline, options, contents, preset })],
  ])
  const place = resolve(folder)
  const cautions = cautionParagraphs(originsOf(results))
  const notes = [
    ...writeFolder(place, files, cautions),
    ...(latex.needsXelatex ? [XELATEX_NOTE] : []),
    ...gapSentences(results),
    ...drawings.notes,
  ]
  return { ...contents, folder: place, files: [...files.keys()], notes, cautions }
}

export function write(request: PaperRequest, { read }: TaskContext): Promise<WrittenPaper> {
  return read(async (store, history) => {
    const source = selectedSource(await history.source(request.id), request.omitted)
    return writePaper(store, sourceOfMethods(source, request.methods), request)
  })
}
