import type { ProfileFindings } from '#core/base/findings/files'
import { counted, quoted } from '#core/base/text'
import type { Wordings } from '../wording'

const WHY_NOT_TYPED = {
  'one-class': 'there is no other class',
  'few-rows': 'there are too few rows for each to have enough neighbours',
  'no-columns': 'no column tells one row from another',
  'too-large': 'the data set is too large to search, and a sample holds too few of them',
}

export const PROFILE_WORDINGS: Wordings<ProfileFindings> = {
  'synthetic-example': {
    fact: () => 'Synthetic: these rows were generated, and measure nothing real.',
  },
  'birdstrikes-source': {
    fact: () =>
      'Source: the US Federal Aviation Administration’s Wildlife Strike Database, a US government ' +
      'data set, as excerpted in vega-datasets.',
  },
  'birdstrikes-classes': {
    fact: ({ undamaged, damaged }) =>
      `Every grade of damage other than ${quoted(undamaged)} counts as ${quoted(damaged)}.`,
  },
  'birdstrikes-columns': {
    fact: () =>
      'The three cost columns are left out because they give away the outcome. The flight date ' +
      'is left out because its thousands of values come close to naming single reports.',
  },
  'minority-not-typed': {
    fact: ({ reason }) => `The minority's rows were not typed: ${WHY_NOT_TYPED[reason]}.`,
  },
  'minority-types-estimated': {
    fact({ typed, minority, searched, rows }) {
      const among =
        searched < rows
          ? `a random ${searched} of the ${rows} rows. Small clusters look less safe in a sample`
          : 'all rows'
      return `The minority types are an estimate from ${typed} of its ${minority} rows, with neighbours sought among ${among}.`
    },
  },
  'minority-too-small': {
    fact: ({ rows }) => `With ${counted(rows, 'row')}, none of the minority can count as safe.`,
  },
  'projection-sampled': {
    fact: ({ used, rows, hasSampler }) =>
      `The components${hasSampler ? ', the sampler and the counts' : ''} use a sample of ${used} of the ${rows} rows.`,
  },
  'projection-thinned': {
    fact: ({ drawn, rows, drawnAdded, added }) =>
      `${drawn} of ${rows} rows are drawn${added > 0 ? `, and ${drawnAdded} of ${added} added` : ''}.`,
  },
  'projection-favours-small': {
    fact: () => 'Small classes may have more than their share of a sample.',
  },
  'projection-copies': {
    fact: ({ copies }) =>
      `${counted(copies, 'added row is a copy', 'added rows are copies')}, drawn in the same place as the original.`,
  },
  'projection-flat': { fact: () => 'No column varies, so all rows lie on one point.' },
}
