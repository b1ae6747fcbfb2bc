// Dates in German, French, Spanish, Italian, Portuguese and Dutch, put into English. A table
// loads at once, where six of date-fns' locales would slow every command.

/** Without accents. The English name comes first. */
const MONTHS = [
  'jan januar janner janvier janv enero ene gennaio gen janeiro januari',
  'feb februar fevrier fevr fev febrero febbraio fevereiro februari febr',
  'mar marz maerz mrz mars marzo marco maart mrt',
  'apr avril avr abril abr aprile',
  'may mai mayo maggio mag maio mei',
  'jun juni juin junio giugno giu junho',
  'jul juli juillet juil julio luglio lug julho',
  'aug aout aou agosto ago augustus',
  'sep septembre septiembre setiembre settembre setembro set sett',
  'oct oktober okt octobre octubre ottobre ott outubro out',
  'nov novembre noviembre novembro',
  'dec dezember dez decembre diciembre dicembre dic dezembro',
]
const ENGLISH = new Map(
  MONTHS.flatMap((line) => {
    const [english, ...names] = line.split(' ')
    return names.map((name) => [name, english] as const)
  }),
)

const WEEKDAY =
  /^((mon|diens|donners|frei|sams|sonn)tag|mittwoch|(lun|mar|mercre|jeu|vendre|same)di|dimanche|lunes|martes|miercoles|jueves|viernes|saba[dt]o|domingo|(lune|marte|mercole|giove|vener)di|domenica|(segunda|terca|quarta|quinta|sexta)(-feira)?|(maan|dins|woens|donder|vrij|zater|zon)dag),? /
/** The ending of "1er" and "1º", the "de" of "1 de mayo", and the word that leads to a time. */
const FILLERS = /(?<=^\d\d?)(er|\.?[º°])| del?(?= )|,? (um|a|a las?|as|alle|om)$/g

export function isForeignMonth(word: string): boolean {
  return ENGLISH.has(word.toLowerCase())
}

/** In lower case. Other words are left as they are. */
export function inEnglish(date: string): string {
  return date
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(WEEKDAY, '')
    .replace(FILLERS, '')
    .replace(/([a-z]+)(\.(?=-))?/g, (_, word: string) => ENGLISH.get(word) ?? word)
}
