// Turns any text into LaTeX that pdflatex sets with no package, in either font encoding.
import { oneLine } from '../table'

/** Pairs each character with the word in the same position. */
function paired(characters: string, words: string): [string, string][] {
  const list = words.trim().split(/\s+/)
  return [...characters].map((character, position) => [character, list[position]])
}

const MATH = new Map(
  paired(
    'αβγδεζηθικλμνξοπρςστυφχψωϵϑϕµ' + 'ΓΔΘΛΞΠΣΥΦΨΩ' + '±×÷−·≤≥≠≈∞→←°²³†',
    String.raw`\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu
    \xi o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega \epsilon \vartheta \phi \mu
    \Gamma \Delta \Theta \Lambda \Xi \Pi \Sigma \Upsilon \Phi \Psi \Omega
    \pm \times \div - \cdot \leq \geq \neq \approx \infty \to \gets ^\circ ^2 ^3 \dagger`,
  ),
)
const GREEK_AS_LATIN = paired('ΑΒΕΖΗΙΚΜΝΟΡΤΧ', 'A B E Z H I K M N O P T X')
const COMMANDS = paired(
  '\\~^<>|`ßæÆœŒøØłŁı…–—‘’“”¡¿',
  `textbackslash textasciitilde textasciicircum textless textgreater textbar \` ss ae AE oe OE o O l L
    i dots textendash textemdash textquoteleft textquoteright textquotedblleft textquotedblright
    textexclamdown textquestiondown`,
)
/** The default font encoding lacks these. */
const T1_COMMANDS = paired('ðÐþÞđĐŋŊ«»', 'dh DH th TH dj DJ ng NG guillemotleft guillemotright')

const inT1 = (latex: string): string => `{\\fontencoding{T1}\\selectfont${latex}}`

const SYMBOLS = new Map<string, string>([
  ...[...'_%&#${}'].map((special): [string, string] => [special, `\\${special}`]),
  // After the `\\` that ends a row, a bare [ or * would be read as its argument.
  ...[...'[]*'].map((special): [string, string] => [special, `{${special}}`]),
  ...[...MATH].map(([symbol, math]): [string, string] => [symbol, `$${math}$`]),
  ...COMMANDS.map(([symbol, name]): [string, string] => [symbol, `\\${name}{}`]),
  ...T1_COMMANDS.map(([symbol, name]): [string, string] => [symbol, inT1(`\\${name}`)]),
  ...GREEK_AS_LATIN,
])

const OGONEK = '\u0328'
const ACCENTS = new Map([
  ...paired('\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308', '` \' ^ ~ = u . "'),
  ...paired(`\u030a\u030b\u030c\u0323\u0326\u0327\u0331${OGONEK}`, 'r H v d textcommabelow c b k'),
])
const ACCENTS_BELOW = /[\u0323-\u0331]/

/** The accents of Greek, whose letters are set as mathematics. */
const MATH_ACCENTS = new Map(paired('\u0301\u0308', 'acute ddot'))

function accented(base: string, accents: string[], commands: Map<string, string>): string | null {
  if (!accents.every((accent) => commands.has(accent))) return null
  return accents.reduce((latex, accent) => `\\${commands.get(accent)}{${latex}}`, base)
}

/** A character with its combining accents, or null if pdflatex has no way to set it. */
function setLetter(letter: string): string | null {
  const [base, ...accents] = letter.normalize('NFD')
  const math = MATH.get(base)
  if (math) {
    const formula = accented(math, accents, MATH_ACCENTS)
    return formula && `$${formula}$`
  }
  if (!SYMBOLS.has(base) && !/[ -~]/.test(base)) return null
  const losesDot = base === 'i' && accents.some((accent) => !ACCENTS_BELOW.test(accent))
  const latex = accented(losesDot ? '\\i' : (SYMBOLS.get(base) ?? base), accents, ACCENTS)
  return latex && accents.includes(OGONEK) ? inT1(latex) : latex
}

/** True under XeLaTeX and LuaLaTeX. */
export const IF_UNICODE_ENGINE = '\\ifdefined\\Umathcode'

/** Those engines get the letter itself; pdflatex gets its code, and still compiles. */
function setForeignLetter(letter: string): string {
  const codes = [...letter].map((part) => part.codePointAt(0)?.toString(16).toUpperCase())
  const [, base, rest] = /^([ -~]?)(.*)$/su.exec(letter) ?? []
  const own = (SYMBOLS.get(base) ?? base) + rest
  return `{${IF_UNICODE_ENGINE} ${own}\\else(U+${codes.join(' U+')})\\fi}`
}

export function escapeLatex(text: string): string {
  return oneLine(text)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?<=^|[\s([])"/g, '“')
    .replaceAll('"', '”')
    .replace(
      /.\p{M}*/gu,
      (letter) => SYMBOLS.get(letter) ?? setLetter(letter) ?? setForeignLetter(letter),
    )
    .replace(/([-',])(?=\1)/g, '$1{}')
}
