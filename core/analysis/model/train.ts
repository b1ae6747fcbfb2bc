import { InputError } from '#core/base/errors'
import type { Finding } from '#core/base/findings/finding'
import { formOf, type Column } from '#core/data/columns'
import type { Dataset } from '#core/data/dataset'
import { countClasses } from '#core/data/label-mapping'
import { ListedColumn } from '#core/data/listed-column'
import type { ReadOptions } from '#core/data/options'
import { takeRows, type LabelledRows } from '#core/data/rows'
import { splitAt } from '#core/data/splitters/splitter'
import { studyRows, viewOf } from '#core/data/study-rows'
import type { Description } from '#core/data/summary'
import { fitMethod } from '#core/experiment/job/fit-method'
import { labelIdentity, withCopiesGrouped } from '#core/experiment/job/outer-folds'
import { effective } from '#core/experiment/perturbation/catalogue'
import { whyMethodCannotRun } from '#core/experiment/plan/method-check'
import { whyNothingCanBeLearned } from '#core/experiment/plan/plan'
import { schemeOn, type Scheme } from '#core/experiment/plan/scheme'
import { withoutLevel } from '#core/experiment/preset/levels'
import { declaredSteps, learnerOf, settingsOf } from '#core/experiment/preset/steps'
import type { Method, Validation } from '#core/experiment/preset/types'
import { backgroundOf } from '../explain/background'
import { subjectOfSaved } from '../explain/subject'
import type { ModelCard, ModelColumn, ModelSplits } from './card'
import type { SavedModel } from './model-file'
import { rangeOf, tellsTime } from './new-rows/ranges'
import { influencesOf } from './validation/influences'
import { validateModel } from './validation/validate'

export interface Training {
  /** The data set's name, how it was read, and what came of that. */
  source: Description & { name: string; options: ReadOptions }
  /** With any sweep expanded. A model is for use, so its level of perturbation is not applied. */
  method: Method
  seed: number
  /** It says whether copies stay together in the method's inner folds. */
  validation: Validation
  ballastVersion: string
}

function modelColumn(column: Column): ModelColumn {
  if (column.kind === 'numeric') {
    return {
      kind: column.kind,
      name: column.name,
      ...formOf(column),
      range: rangeOf(column),
      ...(tellsTime(column) && { isTime: true }),
    }
  }
  const { kind, name, categories, values } = column
  const used = new Set(values)
  return { kind, name, categories, unused: categories.filter((_, code) => !used.has(code)) }
}

/** A test file stays unseen, so that the model can still be tested on it. */
function trainingRows(dataset: Dataset, { source }: Training, scheme: Scheme): LabelledRows {
  const { partitions, ...all } = studyRows(dataset, viewOf(source))
  const data = withCopiesGrouped(all, scheme.validation)
  return partitions && scheme.testFile !== null
    ? takeRows(data, splitAt(partitions[0], 1).training)
    : data
}

function splitsItsRows(method: Method): boolean {
  const { innerFolds, learner } = method
  return (
    innerFolds !== undefined ||
    Boolean(learnerOf(learner).validationShare?.(settingsOf(learner))) ||
    declaredSteps(method).some(([, { crossValidates }]) => crossValidates)
  )
}

function splitsOf({ group, time, validation }: Scheme): ModelSplits {
  return { group, time, keepsCopies: validation.duplicates === 'together' }
}

/** Split copies flatter the validated figures and the probabilities. */
function copyCautions({ copies, validation }: Scheme): Finding[] {
  const areSplit = copies.sets > 0 && validation.duplicates !== 'together'
  return areSplit ? [{ code: 'copies-split', ...copies }] : []
}

interface FittedModel {
  saved: SavedModel
  /** The rows that it was fitted on. */
  features: Column[]
  validate: () => ReturnType<typeof validateModel>
}

/** Fits the method on all the rows, just as a fold fits it on its training rows. */
export function fitModel(dataset: Dataset, training: Training): FittedModel {
  const { source, seed, ballastVersion } = training
  const method = withoutLevel(training.method)
  const { name, options, summary } = source
  const reason = whyNothingCanBeLearned(summary) ?? whyMethodCannotRun(method, summary)
  if (reason) throw new InputError(reason).at(name)
  const scheme = schemeOn(training.validation, summary)
  const data = trainingRows(dataset, training, scheme)
  const unseen = summary.rows - data.labels.length
  const { id, group, time, fold, leftOut } = summary.roles
  const { features, classes } = data
  const identity = [seed, labelIdentity(data)]
  const fitted = fitMethod(method, data, [...identity, 'all rows'])
  const validate: FittedModel['validate'] = () =>
    validateModel({
      method,
      choices: fitted.choices,
      data,
      splits: splitsOf(scheme),
      identity: [...identity, 'validation'],
    })
  const card: ModelCard = {
    ballastVersion,
    method: JSON.parse(JSON.stringify(method)) as ModelCard['method'],
    seed,
    choices: fitted.choices,
    notes: [
      ...(unseen > 0 ? [{ code: 'test-rows-not-trained-on', rows: unseen } as const] : []),
      ...(effective(training.method.perturbation) ? [{ code: 'model-unperturbed' } as const] : []),
      ...fitted.notes,
    ],
    ...(splitsItsRows(method) && { innerSplits: splitsOf(scheme) }),
    cautions: [...summary.cautions, ...copyCautions(scheme)],
    roles: { id, group, time, fold, leftOut },
    trainingFile: {
      name,
      columnNames: dataset.columnNames,
      className: summary.className,
      labels: dataset.classes,
      ...(source.mapping && { sides: source.mapping }),
      missing: options.missing ?? [],
      encoding: dataset.reading.encoding,
      separator: dataset.reading.separator,
      decimal: dataset.reading.decimal ?? options.decimal,
    },
    columns: Array.from(ListedColumn.inTurn(features), modelColumn),
    classes: countClasses(data),
    positive: summary.positive,
    threshold: classes.length === 2 ? fitted.threshold : null,
  }
  const { model, calibrator } = fitted
  const background = backgroundOf(model, features, classes.length)
  return { saved: { card, model, calibrator, background }, features, validate }
}

/** Fits the method, validates it, and finds its main inputs. */
export function trainModel(dataset: Dataset, training: Training): SavedModel {
  const { saved, features, validate } = fitModel(dataset, training)
  const { notes, ...validated } = validate()
  const influences = influencesOf(subjectOfSaved(saved, features), features)
  const card = { ...saved.card, notes: [...saved.card.notes, ...notes], ...validated }
  return { ...saved, card: influences ? { ...card, influences } : card }
}
