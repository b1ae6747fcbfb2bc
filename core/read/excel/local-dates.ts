// Excel numbers its East Asian and Thai date formats without spelling them out, and SheetJS takes
// their cells for plain numbers. So they are given the number of a format that it knows.

/** m/d/yy h:mm. A cell's value, not its format, says whether it is a date or a time. */
export const KNOWN_DATE_FORMAT = 22

export function isLocalDateFormat(id: number): boolean {
  return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81)
}

/** Of an .xlsx file's styles, which may also give such a number a meaning of their own. */
export function withKnownDateFormats(styles: string): string {
  const spelled = styles.matchAll(/numFmt\b[^<>]*\bnumFmtId="(\d+)"/g)
  const own = new Set(Array.from(spelled, ([, id]) => id))
  return styles.replace(/(?<=\bnumFmtId=")\d+/g, (id) =>
    isLocalDateFormat(Number(id)) && !own.has(id) ? String(KNOWN_DATE_FORMAT) : id,
  )
}
