import type { Finding } from '#core/base/findings/finding'
import { labelFinder } from '#core/base/same-label'
import { listed, quoted } from '#core/base/text'
import { defaultPositive, isPositiveWord } from '#core/data/label-mapping'
import { POSITIVE, type ClassCount } from '#core/data/rows'
import { fileError, lineError } from '#core/read/table'
import type { PredictionColumns } from './columns'
import { inFolds } from './folds'
import { scoresArePositive } from './score-owner'

export interface Choice {
  positive: string
  /** The other class, where nothing in the file says whose the scores are. */
  rival?: string
  notes: Finding[]
}

type Labels = Pick<PredictionColumns, 'actual' | 'predicted' | 'lines'>

export function againstRest(labels: string[], positive: string): Int32Array {
  return Int32Array.from(labels, (label) => (label === positive ? POSITIVE : 0))
}

/** Every label of either column, with its number of rows in `actual`. */
export function countLabels({ actual, predicted }: Labels): ClassCount[] {
  const counts = new Map<string, number>()
  for (const label of actual) counts.set(label, (counts.get(label) ?? 0) + 1)
  for (const label of predicted ?? []) if (!counts.has(label)) counts.set(label, 0)
  return [...counts].map(([label, count]) => ({ label, count }))
}

function named(classes: ClassCount[]): string {
  return listed(classes.map(({ label }) => quoted(label)))
}

/** Catches a `predicted` column in another coding, which would make every row negative. */
export function checkSharedLabels(
  fileName: string,
  { predicted, lines }: Labels,
  classes: ClassCount[],
): void {
  if (!predicted || classes.length <= 2) return
  const present = classes.filter(({ count }) => count > 0)
  const labels = new Set(present.map(({ label }) => label))
  if (predicted.some((label) => labels.has(label))) return
  throw lineError(
    fileName,
    lines[0],
    `the predicted label ${quoted(predicted[0])} is not among the ` +
      `actual ones (${named(present)}), nor is any other. Use the same labels in both columns.`,
  )
}

function chooseBySize(
  fileName: string,
  { actual, predicted, lines }: Labels,
  classes: ClassCount[],
): Choice {
  if (classes.length > 2) {
    const { label, count } = classes[2]
    const line = lines[(count > 0 ? actual : (predicted ?? [])).indexOf(label)]
    throw lineError(
      fileName,
      line,
      `${quoted(label)} is a third label; the file has ` +
        `${named(classes)}. Correct it, or set one label against the rest with --positive. ` +
        'To score every class, give a "score_LABEL" column for each.',
    )
  }
  const bothOccur = classes.length === 2 && classes[1].count > 0
  if (bothOccur && classes[0].count !== classes[1].count) {
    return { positive: defaultPositive(classes), notes: [] }
  }
  // The sizes say nothing here, so the names decide.
  const positive = defaultPositive(classes.map(({ label }) => ({ label, count: 0 })))
  return { positive, notes: [{ code: 'positive-by-order', positive, isTie: bothOccur }] }
}

/** Whether the predictions show that the `score` column is this label's. Null if they show nothing. */
function isScoreOf(label: string, columns: PredictionColumns): boolean | null {
  const scores = columns.predicted && columns.readScores()
  if (!columns.predicted || !scores) return null
  const predicted = againstRest(columns.predicted, label)
  const folds = inFolds({ classCount: 2, actual: predicted, predicted, scores }, columns.folds)
  return scoresArePositive(folds.map((fold) => ({ ...fold, scores: fold.scores ?? scores })))
}

/** A score is that of 1, yes or true, unless the predictions show it to be the smaller class's. */
function chooseByScores(
  bySize: Choice,
  classes: ClassCount[],
  methods: PredictionColumns[],
): Choice {
  const other = classes.find(({ label }) => label !== bySize.positive)?.label
  if (other === undefined || isPositiveWord(bySize.positive)) return bySize
  if (methods.every((columns) => columns.readScores() === null)) return bySize
  if (methods.some((columns) => isScoreOf(bySize.positive, columns))) return bySize
  if (!isPositiveWord(other)) return { ...bySize, rival: other }
  return { positive: other, notes: [{ code: 'positive-by-name', positive: other }] }
}

function chooseAsAsked(fileName: string, asked: string, classes: ClassCount[]): Choice {
  const positive = labelFinder(classes.map(({ label }) => label))(asked) ?? asked.trim()
  const rest = classes.filter(({ label }) => label !== positive)
  // A file with a single label may be all negatives.
  if (rest.length === classes.length && classes.length > 1) {
    throw fileError(
      fileName,
      `no row has the label ${quoted(asked)}. Give --positive one of ${named(classes)}.`,
    )
  }
  if (rest.length < 2) return { positive, notes: [] }
  const labels = rest.map(({ label }) => label)
  return { positive, notes: [{ code: 'positive-against-rest', positive, rest: labels }] }
}

/** One for all the methods of a data set. */
export function choosePositiveLabel(
  fileName: string,
  methods: PredictionColumns[],
  asked: string | undefined,
): Choice {
  const all: Labels = {
    lines: methods.flatMap(({ lines }) => lines),
    actual: methods.flatMap(({ actual }) => actual),
    predicted: methods.flatMap(({ actual, predicted }) => predicted ?? actual),
  }
  const classes = countLabels(all)
  for (const columns of methods) checkSharedLabels(fileName, columns, classes)
  const choice =
    asked === undefined
      ? chooseByScores(chooseBySize(fileName, all, classes), classes, methods)
      : chooseAsAsked(fileName, asked, classes)
  if (classes[0].count === all.actual.length) {
    choice.notes.unshift({ code: 'one-actual-label', label: classes[0].label })
  }
  return choice
}
