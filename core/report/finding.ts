// A fit's note or error opens with what happened. The rest is mostly advice for whoever runs it,
// which has no place in a document.

/** A full stop inside a name, in a message's quotes or a paper's, ends nothing. */
const FIRST_SENTENCE = /^(?:"(?:[^"\\]|\\.)*"|“[^”]*”|[^"“])*?\.(?= [A-Z])/
/** How a cell's notes end when they come from its fits. Merged footnotes give ranges. */
const FOLD_COUNT = / \([\d–]+ of [\d–]+ folds\)$/

export function finding(message: string): string {
  return FIRST_SENTENCE.exec(message)?.[0] ?? message.replace(/\.?$/, '.')
}

/** Footnotes that come from no fit, such as those on averaging, stay whole. */
export function withoutAdvice(footnote: string): string {
  const count = FOLD_COUNT.exec(footnote)
  const opening = count && FIRST_SENTENCE.exec(footnote)
  return opening ? opening[0] + count[0] : footnote
}
