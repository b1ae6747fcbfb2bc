// The time of day at the end of a text. One pattern reads a million of them in a fraction of the
// time that date-fns needs.

const CLOCK =
  /(?:^|[T\s,_:@]\s*|(?<=日))(?:at )?(上午|下午)?\s?(\d{1,4}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?\s?(?:([ap])\.?m\.?)?\s?(?:Z|UTC|GMT|[A-Z]{1,3}[SDE]T)?\s?(?:([+-])(\d\d):?(\d\d)?)?( \d{4})?$/i
const HOUR_ALONE = /(?<=^|\s)(\d\d?)(?=\s?[ap]m$)/i
/** 10时35分18秒, in Chinese, Japanese or Korean. */
const WITH_UNITS = /(\d\d?)[时時点시] ?(\d\d?)[分분](?: ?(\d\d?)(\.\d+)?[秒초])?/
/** Oracle's 02.36.10.000000. Only after a date, since alone it could be one. */
const WITH_POINTS = /(?<=\d\d,? )(\d\d?)\.(\d\d)\.(\d\d)(?=$|[.,]\d| ?[a-z+-])/i

function withColons(written: string): string {
  const twoDigits = (digits: string): string => digits.padStart(2, '0')
  return written
    .replace(
      WITH_UNITS,
      (_, hour: string, minute: string, second?: string, part: string = '') =>
        `${hour}:${twoDigits(minute)}${second ? `:${twoDigits(second)}${part}` : ''}`,
    )
    .replace(WITH_POINTS, '$1:$2:$3')
    .replace(HOUR_ALONE, '$1:00')
}

interface Clocked {
  /** What is left of the text. */
  day: string
  /** Milliseconds since the midnight of that day in UTC, or NaN if there is no such time. */
  time: number
}

/** A time with no offset is taken as UTC, so that no machine's own zone can change it. */
export function splitClock(written: string): Clocked | undefined {
  // The colon of an offset may follow a time that has none.
  const hasColons = written.includes(':') && !WITH_POINTS.test(written)
  const text = hasColons ? written : withColons(written)
  const found = CLOCK.exec(text)
  if (!found) return undefined
  const [, chinese, hour, minute, second, latin, sign, zoneHours, zoneMinutes, year = ''] = found
  const day = text.slice(0, found.index) + year
  const half = chinese ?? latin?.toLowerCase()
  const hours = half
    ? (Number(hour) % 12) + (half === 'p' || half === '下午' ? 12 : 0)
    : Number(hour)
  // A length of time, such as 36:00:00, has its seconds. Otherwise 36:00 would be a score.
  const isLength = day === '' && second !== undefined
  const exists = half ? Number(hour) <= 12 : isLength || hours * 60 + Number(minute) <= 24 * 60
  const offset = sign ? Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes ?? 0)) : 0
  const seconds = second ? Number(second.replace(',', '.')) : 0
  const time = (hours * 60 + Number(minute) - offset) * 60_000 + Math.round(seconds * 1000)
  return { day, time: exists ? time : NaN }
}
