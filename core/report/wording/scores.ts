import type { ScoreAnswer } from '#core/base/findings/answers'
import type { ScoreFindings } from '#core/base/findings/scores'
import { counted, joinedByAnd, listed, quoted } from '#core/base/text'
import type { Wordings } from './wording'

const names = (all: string[]): string => listed(all.map(quoted))
const RANKS_AND_LOSSES = 'AUC, average precision, Brier and log loss are undefined'

/** Follows "to". */
export function scoreAction(answer: ScoreAnswer): string {
  const { positive, threshold, sheet, header, ignore, keep } = answer
  return joinedByAnd(
    [
      positive !== undefined && `read the scores as those of ${quoted(positive)}`,
      threshold !== undefined && `predict the positive class above ${threshold}`,
      sheet !== undefined && `read the sheet ${quoted(sheet)}`,
      header !== undefined && `read the first row as ${header ? 'names' : 'results'}`,
      ignore !== undefined && `leave ${names(ignore)} out of the methods`,
      keep !== undefined && `compare ${names(keep)} as a method`,
    ].filter((action) => action !== false),
  )
}

/** Two codes hold another finding, and are worded in `findings.ts`. */
export const SCORE_WORDINGS: Wordings<ScoreFindings> = {
  'no-fold-to-rank': {
    fact: () =>
      'Pooled AUC and average precision are undefined, because they compare rows of the same fold and no test fold has two classes.',
    advice: () => 'Use fewer folds.',
    metrics: ['auc', 'averagePrecision'],
  },
  'class-pairs-apart': {
    fact: ({ apart, pairs }) =>
      `Pooled AUC leaves out ${apart} of the ${pairs} pairs of classes, because they never share a test fold.`,
    metrics: ['auc'],
  },

  'ranked-within-folds': {
    fact: ({ folds }) =>
      `The ${folds} folds are pooled. AUC and average precision compare only rows of the same fold.`,
  },
  'one-actual-label': {
    fact: ({ label }) =>
      `Every actual label is ${quoted(label)}, so metrics that need both classes are undefined.`,
  },
  'positive-by-name': {
    fact: ({ positive }) =>
      `The scores were read as those of ${quoted(positive)}, so it is the positive class, although it is the larger one.`,
    advice: (_, voice) => `Choose another with ${voice.option('positive')}.`,
  },
  'positive-by-order': {
    fact: ({ positive, isTie }) =>
      `${isTie ? 'The classes are of one size' : 'There is no smaller class'}, and ${quoted(positive)} was taken as positive.`,
    advice: (_, voice) => `Choose with ${voice.option('positive')}.`,
  },
  'positive-against-rest': {
    fact: ({ positive, rest }) => `${quoted(positive)} is set against ${names(rest)}.`,
  },
  'predictions-lack-scores': {
    fact: ({ isMany }) =>
      `Without a ${isMany ? '"score_LABEL" column for each class' : '"score" column'}, ${RANKS_AND_LOSSES}.`,
  },
  'scores-not-probabilities': {
    fact: () => 'Some scores lie outside 0 to 1, so Brier and log loss are undefined.',
  },
  'scores-not-summing': {
    fact: () => "Some rows' scores do not add up to 1. Brier and log loss take them as they are.",
  },
  'scores-below-chance': {
    fact: () => 'AUC is below 0.5.',
    advice: ({ positive }) => `Check that the scores are those of ${quoted(positive)}.`,
  },
  'score-owner-unclear': {
    fact: ({ positive, other }) =>
      `The file does not say whose scores it holds. As those of ${quoted(positive)} they give an AUC below 0.5, so they may be those of ${quoted(other)}.`,
  },
  'score-threshold-unclear': {
    fact: ({ lowest, highest }) =>
      `The scores run from ${lowest} to ${highest}, so they are not probabilities, and 0.5 may not be their threshold.`,
  },
  'import-unchecked': {
    fact: () =>
      'Without "actual" on every line, Ballast cannot check that your rows are in the same order as its own.',
  },

  'table-summary-rows': {
    fact: ({ rows }) => `Left out as a summary of the other rows: ${names(rows)}.`,
  },
  'table-spread-columns': {
    fact: ({ columns }) => `Left out as columns of spreads or remarks: ${names(columns)}.`,
  },
  'table-describing-columns': {
    fact: ({ columns }) => `Left out as columns that describe the data set: ${names(columns)}.`,
    advice: (_, voice) =>
      voice.either('To compare one as a method, name it with --keep.', 'Rename one to compare it.'),
  },
  'table-summary-columns': {
    fact: ({ columns }) => `Left out as a summary of the other columns: ${names(columns)}.`,
  },
  'table-first-numbers': {
    fact: () => 'Only the first number of each cell is used, without its spread or marks.',
  },
  'table-of-loss': {
    fact: ({ metric }) => `The values are of ${metric}, so lower values are better.`,
  },
  'table-column-unclear': {
    fact: ({ column, sign }) =>
      `The column ${quoted(column)} may not be a method, because ${
        sign === 'name'
          ? 'its name is usual for a description or a summary'
          : 'its values are unlike those of the other columns'
      }.`,
  },
  'table-header-unclear': {
    fact: () => 'The first row holds numbers, so it may be results and not the names of methods.',
  },
  'table-names-unclear': {
    fact: ({ column }) =>
      `The first column, ${quoted(column)}, holds numbers, so it may be a method and not the names of data sets.`,
  },
  'table-rows-repeat': {
    fact: ({ rows }) =>
      `The name of an earlier row recurs in ${counted(rows, 'row')}. The tests hold only for independent data sets, not for folds or repeats of one.`,
    advice: () => 'Give one row, such as the mean, for each data set.',
  },
}
