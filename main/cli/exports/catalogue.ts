// Every kind of export, with the flags that it heeds.
import type { Use } from '../flag-checks'
import type { Export } from './export'

interface ExportKind extends Pick<Use, 'heeds'> {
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

/** A layout, or a kind of figure, may heed fewer than `table` or `figure` as a whole. */
export const EXPORTS: Record<string, ExportKind> = {
  table: {
    heeds: [...RESULTS, ...LENS, ...VALUES, ...SHAPE, ...STYLE, ...ONE_TABLE],
    load: async () => (await import('./tables')).exportTable,
  },
  datasets: {
    heeds: [...FILE, ...LENS, ...SHAPE, ...ONE_TABLE],
    load: async () => (await import('./tables')).exportDatasets,
    needsNoResults: true,
  },
  confusion: {
    heeds: [...RESULTS, ...LENS],
    load: async () => (await import('./tables')).exportConfusion,
  },
  robustness: {
    heeds: [...RESULTS, ...LENS, 'ibaAlpha', 'averaging'],
    load: async () => (await import('./robustness')).exportRobustness,
  },
  choices: { heeds: RESULTS, load: async () => (await import('./tables')).exportChoices },
  figure: {
    heeds: [...RESULTS, ...LENS, ...VALUES, ...FIGURE],
    load: async () => (await import('./figure')).exportFigure,
  },
  paper: {
    heeds: ['out', 'json', 'method', ...VALUES, ...SHAPE, ...STYLE],
    load: async () => (await import('./paper')).exportPaper,
  },
  experiment: {
    heeds: ['out'],
    load: async () => (await import('./experiment-file')).exportExperimentFile,
  },
  scores: { heeds: RESULTS, load: async () => (await import('./rows')).exportScores },
  folds: {
    heeds: [...FILE, 'training'],
    load: async () => (await import('./rows')).exportFolds,
    needsNoResults: true,
  },
  importance: { heeds: RESULTS, load: async () => (await import('./rows')).exportImportance },
}

export function exportUse(what: string): Use {
  return { name: `\`export ${what}\``, heeds: EXPORTS[what].heeds }
}

/** The key of the flag that sets one of a table's options or a figure's choices. */
export function flagFor(option: string): string {
  return { datasets: 'dataset', methods: 'method', metrics: 'metric' }[option] ?? option
}
