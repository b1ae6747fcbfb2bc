// How `auto` works, for a reader who must be able to judge it without Ballast.
import { grouped, joinedByAnd } from '#core/base/text'
import { MEMBERS } from '#core/methods/learners/auto/members'
import { nounOf } from './setup-method'

export function autoSentences(names: string, inner: string): string {
  const members = joinedByAnd(MEMBERS.map(({ learner }) => nounOf(learner, 'a')))
  const fewestRows = Math.min(...MEMBERS.map(({ mostRows }) => mostRows))
  return [
    `For ${names}, the candidates were ${members}, each with fixed settings.`,
    `Their log scores were combined with non-negative weights, fitted to the log loss of a ${inner} cross-validation within each training set and shrunk toward equal weights.`,
    'The decision rule was chosen on the same inner predictions, and the candidates were then fitted again on the training set, so no choice depended on a test instance.',
    `Beyond ${grouped(fewestRows)} training instances, the costlier candidates were given a random sample of the larger classes.`,
  ].join(' ')
}
