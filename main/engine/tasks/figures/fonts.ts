import { readdir, readFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { create, type Font } from 'fontkit'
import { inlinedBytes } from './inlined'

/** The system's fonts that are worth trying, the best first. */
const SYSTEM_FONTS = [
  /^(NotoSansCJK(sc)?|NotoSansSC|SourceHanSans(SC|CN)?)-Regular\./,
  /^(msyh|YuGothR|meiryo|malgun|msjh|simsun|msgothic|Nirmala|LeelawUI|ebrima|seguisym)\./i,
  /^(Hiragino Sans GB|PingFang|STHeiti Light|AppleSDGothicNeo|Arial Unicode|Thonburi|Kohinoor)\./,
  /^(wqy-\w+|DroidSansFallback\w*|NanumGothic|ipag|FreeSans)\./,
  /^NotoSans\w+-Regular\./,
]

function fontFolders(): string[] {
  const { WINDIR = 'C:\\Windows', LOCALAPPDATA = homedir() } = process.env
  if (process.platform === 'win32') {
    return [join(WINDIR, 'Fonts'), join(LOCALAPPDATA, 'Microsoft', 'Windows', 'Fonts')]
  }
  if (process.platform === 'darwin') {
    return ['/System/Library/Fonts', '/Library/Fonts', join(homedir(), 'Library', 'Fonts')]
  }
  const own = [join(homedir(), '.local', 'share', 'fonts'), join(homedir(), '.fonts')]
  return ['/usr/share/fonts', '/usr/local/share/fonts', ...own]
}

async function systemFontFiles(): Promise<string[]> {
  const lists = fontFolders().map(async (folder) => {
    const names = await readdir(folder, { recursive: true }).catch(() => [])
    return names.sort().map((name) => join(folder, name))
  })
  const files = (await Promise.all(lists)).flat().filter((file) => /\.(ttf|ttc|otf)$/i.test(file))
  return SYSTEM_FONTS.flatMap((pattern) => files.filter((file) => pattern.test(basename(file))))
}

function fontIn(bytes: Uint8Array): Font {
  const opened = create(bytes)
  if (!('fonts' in opened)) return opened
  return (
    opened.fonts.find((font) => /CJKsc|SansSC/.test(font.postscriptName ?? '')) ?? opened.fonts[0]
  )
}

/** Arimo, which has Arial's widths and covers Latin, Greek and Cyrillic. */
export async function mainFont(): Promise<Font> {
  return fontIn(
    inlinedBytes(await import('@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?inline')),
  )
}

/** For what the main font lacks: DejaVu Sans, which is rich in symbols, and then the system's. */
export async function* fallbackFonts(): AsyncGenerator<Font> {
  yield fontIn(inlinedBytes(await import('dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline')))
  for (const file of await systemFontFiles()) {
    const font = await readFile(file)
      .then(fontIn)
      .catch(() => undefined)
    // Some of Apple's fonts keep their outlines in a table that only macOS reads.
    if (font && ('glyf' in font || 'CFF ' in font)) yield font
  }
}
