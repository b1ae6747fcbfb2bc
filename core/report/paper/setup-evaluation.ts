// How the methods were validated and measured.
import type { Work } from '#core/base/citation'
import {
  cite,
  paragraph,
  prose,
  series,
  someNames,
  type Paragraph,
  type Phrase,
} from '#core/base/prose'
import { positiveClass } from '#core/data/summary-types'
import { schemeOn } from '#core/experiment/plan/scheme'
import type { ExperimentResults } from '#core/experiment/results/types'
import { metricById } from '#core/metrics/catalogue'
import { kubat1997 } from '#core/metrics/definitions/g-mean'
import type { MetricId } from '#core/metrics/types'
import { averagingOn, pooledRanking } from '../averaging'
import { hasManyClasses } from '../describe'
import { originsOf } from '../origin'
import type { SetupFacts } from './setup'
import { estimators, splitRules } from './setup-folds'
import { thresholdOf } from './setup-method'

const garcia2009: Work = {
  key: 'garcia2009',
  kind: 'inproceedings',
  authors: ['García, V.', 'Mollineda, R. A.', 'Sánchez, J. S.'],
  year: 2009,
  title: 'Index of balanced accuracy: a performance measure for skewed class distributions',
  venue: 'Pattern Recognition and Image Analysis (IbPRIA 2009)',
  series: 'Lecture Notes in Computer Science',
  volume: '5524',
  pages: '441–448',
}

const fawcett2006: Work = {
  key: 'fawcett2006',
  kind: 'article',
  authors: ['Fawcett, T.'],
  year: 2006,
  title: 'An introduction to ROC analysis',
  venue: 'Pattern Recognition Letters',
  volume: '27',
  number: '8',
  pages: '861–874',
}

const matthews1975: Work = {
  key: 'matthews1975',
  kind: 'article',
  authors: ['Matthews, B. W.'],
  year: 1975,
  title: 'Comparison of the predicted and observed secondary structure of T4 phage lysozyme',
  venue: 'Biochimica et Biophysica Acta (BBA) - Protein Structure',
  volume: '405',
  number: '2',
  pages: '442–451',
}

const cohen1960: Work = {
  key: 'cohen1960',
  kind: 'article',
  authors: ['Cohen, J.'],
  year: 1960,
  title: 'A coefficient of agreement for nominal scales',
  venue: 'Educational and Psychological Measurement',
  volume: '20',
  number: '1',
  pages: '37–46',
}

const brier1950: Work = {
  key: 'brier1950',
  kind: 'article',
  authors: ['Brier, G. W.'],
  year: 1950,
  title: 'Verification of forecasts expressed in terms of probability',
  venue: 'Monthly Weather Review',
  volume: '78',
  number: '1',
  pages: '1–3',
}

const hand2001: Work = {
  key: 'hand2001',
  kind: 'article',
  authors: ['Hand, D. J.', 'Till, R. J.'],
  year: 2001,
  title:
    'A simple generalisation of the area under the ROC curve for multiple class classification problems',
  venue: 'Machine Learning',
  volume: '45',
  number: '2',
  pages: '171–186',
}

const METRIC_PHRASES: Partial<Record<MetricId, Phrase>> = {
  f1: 'the F1 score',
  f1Negative: 'the F1 score of the negative class',
  f1Macro: 'the macro-averaged F1 score',
  f1Weighted: 'the class-size-weighted F1 score',
  gMean: prose`the G-mean${cite(kubat1997)}`,
  dominance: prose`dominance${cite(garcia2009)}`,
  auc: prose`the area under the ROC curve (AUC)${cite(fawcett2006)}`,
  mcc: prose`the Matthews correlation coefficient (MCC)${cite(matthews1975)}`,
  kappa: prose`Cohen’s kappa${cite(cohen1960)}`,
  brier: prose`the Brier score${cite(brier1950)}`,
}

function decisionRule({ preset, datasets }: ExperimentResults): string {
  const [first, ...others] = new Set(
    preset.methods.flatMap((own) => ('imported' in own ? [] : thresholdOf(own))),
  )
  const threshold =
    typeof first === 'number' && others.length === 0 ? first : 'the method’s threshold'
  const binary = `an instance was predicted positive when its score exceeded ${threshold}`
  const many = 'the class with the highest score was predicted'
  const binaries = datasets.filter(({ summary }) => positiveClass(summary) !== null).length
  if (binaries === 0) return many
  return binaries === datasets.length ? binary : `${binary} (with more than two classes, ${many})`
}

export function validationParagraph({ results, appVersion }: SetupFacts): Paragraph {
  const { methods, seed } = results.preset
  const hasImported = methods.some((method) => 'imported' in method)
  const resamples = methods.some((method) => !('imported' in method) && method.samplers.length > 0)
  const steps = `${resamples ? 'resampling and ' : ''}all preprocessing`
  const scope = hasImported ? 'For the methods run in Ballast, ' : 'Throughout, '
  const origins = originsOf(results)
  return paragraph([
    `Performance was estimated with ${estimators(origins)}.`,
    ...splitRules(origins),
    methods.length > 1 ? 'All methods had the same training and test sets.' : '',
    `${scope}${steps}, such as any imputation or scaling, ${resamples ? 'were' : 'was'} fitted on the training part of each split alone, and ${decisionRule(results)}.`,
    `The experiment was run with Ballast ${appVersion} and the random seed ${seed}.`,
  ])
}

function manyClassRule({ results, metrics }: SetupFacts): Phrase {
  if (!hasManyClasses(results)) return ''
  const rules: Phrase[] = []
  if (metrics.some((id) => metricById(id).classValue))
    rules.push('per-class metrics are macro-averaged')
  if (metrics.includes('gMean')) rules.push('the G-mean is the geometric mean of all the recalls')
  if (metrics.includes('auc')) rules.push(prose`the AUC is that of Hand and Till${cite(hand2001)}`)
  return rules.length > 0 ? prose`With more than two classes, ${series(rules)}.` : ''
}

function averagingRule({ results, averaging, metrics }: SetupFacts): string[] {
  const { datasets, preset, cells } = results
  const pooling =
    'computed once from the pooled predictions of all test sets (scores were ranked only within a test set)'
  const schemes = datasets.map(({ summary }) => schemeOn(preset.validation, summary))
  if (schemes.every(({ folds, repeats }) => folds * repeats === 1))
    return ['Values are those of the single test set.']
  if (averaging === 'pooled') return [`Values were ${pooling}.${pooledRanking(metrics)}`]
  const isPooled = (dataset: number): boolean =>
    averagingOn(results, dataset, averaging) === 'pooled'
  const scarce = datasets.filter((_, at) => isPooled(at)).map(({ name }) => name)
  const isGrouped = schemes.some(({ group }, at) => group && isPooled(at))
  const reason = `a class has fewer instances${isGrouped ? ', or groups,' : ''} than there are folds`
  if (scarce.length === datasets.length)
    return [`Since ${reason}, values were ${pooling}.${pooledRanking(metrics)}`]
  const confusions = cells
    .filter(({ dataset, status }) => status === 'done' && !isPooled(dataset))
    .flatMap(({ folds }) =>
      folds.flatMap((fold) => (fold.status === 'done' ? [fold.assessment.confusion] : [])),
    )
  const lacksClass = (confusion: number[][]): boolean => confusion.some((row) => !row.some(Boolean))
  const isSilent = (confusion: number[][]): boolean =>
    !lacksClass(confusion) &&
    confusion.some((_, label) => confusion.every((row) => row[label] === 0))
  const zeroed = [
    metrics.includes('precision') ? 'precision' : [],
    metrics.includes('mcc') ? 'MCC' : [],
  ].flat()
  return [
    `Values are means over the test sets${schemes.some(({ repeats }) => repeats > 1) ? ' of all repetitions' : ''}.`,
    scarce.length > 0
      ? `On ${someNames(scarce)}, where ${reason}, they were instead ${pooling}.${pooledRanking(metrics)}`
      : '',
    confusions.some(lacksClass) ? 'Test sets that lack a class are left out of the means.' : '',
    zeroed.length > 0 && confusions.some(isSilent)
      ? `Where ${zeroed.join(' or ')} was undefined because a class was never predicted, it counts as 0.`
      : '',
  ]
}

export function metricsParagraph(facts: SetupFacts): Paragraph {
  const phrases = facts.metrics.map((id) =>
    id === 'iba'
      ? prose`the index of balanced accuracy (IBA)${cite(garcia2009)} with α = ${String(facts.ibaAlpha)}`
      : (METRIC_PHRASES[id] ?? metricById(id).label.toLowerCase()),
  )
  return paragraph([
    prose`We report ${series(phrases)}.`,
    manyClassRule(facts),
    ...averagingRule(facts),
  ])
}
