// Sets a document up for XeLaTeX, with no package but fontspec. Only the letters that TeX's own
// font lacks change font, so the rest looks as it does under pdflatex.
import { IF_UNICODE_ENGINE } from '../tables/formats/latex-escape'

const JAPANESE = ['Noto Serif CJK JP', 'Yu Mincho', 'Hiragino Mincho ProN', 'MS Gothic']
const CHINESE = ['Noto Serif CJK SC', 'Noto Sans CJK SC', 'SimSun', 'Songti SC', 'Microsoft YaHei']

/** The first that matches a letter counts. The fonts are those of Linux, Windows and macOS. */
const SCRIPTS: { name: string; letters: RegExp; fonts: string[] }[] = [
  {
    name: 'Korean',
    letters: /\p{sc=Hangul}/u,
    fonts: ['Noto Serif CJK KR', 'Noto Sans CJK KR', 'Malgun Gothic', 'AppleMyungjo'],
  },
  {
    name: 'Japanese',
    letters: /[\p{sc=Hiragana}\p{sc=Katakana}ー]/u,
    fonts: [...JAPANESE, 'Noto Sans CJK JP'],
  },
  {
    name: 'Chinese',
    letters: /[\p{scx=Han}\u3000-\u303f\uff00-\uffef]/u,
    fonts: [...CHINESE, 'WenQuanYi Zen Hei', 'Droid Sans Fallback'],
  },
  {
    name: 'Devanagari',
    letters: /\p{sc=Devanagari}/u,
    fonts: ['Noto Serif Devanagari', 'Lohit Devanagari', 'Nirmala UI', 'Devanagari MT'],
  },
  { name: 'Thai', letters: /\p{sc=Thai}/u, fonts: ['Noto Serif Thai', 'Tahoma', 'Thonburi'] },
  {
    name: 'Cyrillic',
    letters: /\p{sc=Cyrillic}/u,
    fonts: ['Times New Roman', 'Liberation Serif', 'Noto Serif', 'DejaVu Serif'],
  },
  { name: 'Other', letters: /./su, fonts: ['DejaVu Sans', 'Arial Unicode MS', 'Segoe UI'] },
]

/** Escaping leaves only ASCII, and the letters that pdflatex cannot set. */
export function foreignLetters(latex: string): string[] {
  return [...new Set(latex.match(/\P{ASCII}/gu))]
}

function scriptLines({ name, fonts }: (typeof SCRIPTS)[number], letters: string[]): string[] {
  const command = `\\font${name}`
  return [
    ...fonts.map((font) => `  \\tryfont${command}{${font}}`),
    `  \\providecommand${command}{\\errmessage{No font for some letters. Name one in main.tex}}`,
    ...letters.map((letter) => {
      const code = `"${letter.codePointAt(0)?.toString(16).toUpperCase()}`
      return `  \\catcode${code}=\\active \\protected\\def ${letter}{{${command}\\char${code}}}`
    }),
  ]
}

export function fontPreamble(letters: string[]): string[] {
  if (letters.length === 0) return []
  const scriptOf = (letter: string): unknown => SCRIPTS.find((own) => own.letters.test(letter))
  return [
    '% For the names in other scripts. Of each list, the first font that is installed is used.',
    IF_UNICODE_ENGINE,
    '  \\usepackage{fontspec}',
    '  \\newcommand\\tryfont[2]{\\ifdefined#1\\else\\IfFontExistsTF{#2}{\\newfontfamily#1{#2}}{}\\fi}',
    ...SCRIPTS.flatMap((script) => {
      const own = letters.filter((letter) => scriptOf(letter) === script)
      return own.length > 0 ? scriptLines(script, own) : []
    }),
    '\\fi',
  ]
}
