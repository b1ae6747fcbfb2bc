// Every kind of export, with the flags that it accepts.
import type { Usage } from '../flag-checks'
import type { Export } from './export'

interface ExportKind extends Pick<Usage, 'accepts'> {
  /** Each is loaded only when it is asked for, since some bring large libraries. */
  load(): Promise<Export>
  /** It is whole before any job has run. */
  needsNoResults?: boolean
}

const FILE = ['out', 'format', 'dataset']
const RESULTS = [...FILE, 'method']
const LENS = ['threshold', 'swapPositive']
const VALUES = ['metric', 'ibaAlpha', 'averaging']
const SHAPE = ['decimals', 'datasetOrder', 'transpose']
const STYLE = ['perClass', 'percent', 'sd', 'best', 'second', 'significance', 'control', 'order']
const ONE_TABLE = ['layout', 'caption', 'label']
const FIGURE = ['figure', 'width', 'view', 'parameter', 'class']

/** A layout, or a kind of figure, may accept fewer than `table` or `figure` as a whole. */
export const EXPORTS: Record<string, ExportKind> = {
  table: {
    accepts: [...RESULTS, ...LENS, ...VALUES, ...SHAPE, ...STYLE, ...ONE_TABLE],
    load: async () => (await import('./tables')).exportTable,
  },
  datasets: {
    accepts: [...FILE, ...LENS, ...SHAPE, ...ONE_TABLE],
    load: async () => (await import('./tables')).exportDatasets,
    needsNoResults: true,
  },
  confusion: {
    accepts: [...RESULTS, ...LENS],
    load: async () => (await import('./tables')).exportConfusion,
  },
  robustness: {
    accepts: [...RESULTS, ...LENS, 'ibaAlpha', 'averaging'],
    load: async () => (await import('./tables')).exportRobustness,
  },
  choices: { accepts: RESULTS, load: async () => (await import('./tables')).exportChoices },
  figure: {
    accepts: [...RESULTS, ...LENS, ...VALUES, ...FIGURE],
    load: async () => (await import('./figure')).exportFigure,
  },
  paper: {
    accepts: ['out', 'json', 'method', ...VALUES, ...SHAPE, ...STYLE],
    load: async () => (await import('./paper')).exportPaper,
  },
  experiment: {
    accepts: ['out'],
    load: async () => (await import('./data')).exportExperimentFile,
  },
  scores: { accepts: RESULTS, load: async () => (await import('./data')).exportCsv('scores') },
  folds: {
    accepts: [...FILE, 'training'],
    load: async () => (await import('./data')).exportCsv('folds'),
    needsNoResults: true,
  },
  importance: {
    accepts: RESULTS,
    load: async () => (await import('./data')).exportCsv('importance'),
  },
}

export function exportUsage(what: string): Usage {
  return { name: `\`export ${what}\``, accepts: EXPORTS[what].accepts }
}
