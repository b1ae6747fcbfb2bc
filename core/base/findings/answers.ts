// What a user can answer to a doubt.

/** Reading options that settle a doubt. A list adds to the list that the data set has. */
export interface Answer {
  class?: string | number
  sheet?: string
  separator?: 'comma' | 'semicolon' | 'tab' | 'bar' | 'spaces'
  header?: boolean
  decimal?: 'point' | 'comma'
  spellings?: 'merge' | 'letters-apart' | 'apart'
  missing?: string[]
  nominal?: (string | number)[]
  numeric?: (string | number)[]
  date?: (string | number)[]
  ignore?: (string | number)[]
  keep?: (string | number)[]
  group?: string | number
  time?: string | number
  dateOrder?: 'dmy' | 'mdy' | 'ymd'
}

/** Options of `metrics` and `compare` that settle a doubt. A list adds to the list that was given. */
export interface ScoreAnswer {
  positive?: string
  threshold?: number
  sheet?: string
  header?: boolean
  ignore?: string[]
  keep?: string[]
}
