import { describe, expect, it } from 'vitest'
import { randomFor } from '#core/base/random'
import { withAnswer } from '#core/data/answers'
import type { ReadOptions } from '#core/data/options'
import { times } from '../../../support/made-up-data'
import { codesOf, csvOf, described, type Cell } from './described'

const random = randomFor('roles')
const ROWS = 400
/** Five rows in a row have one class, and one such run in five is rare. */
const person = (row: number) => Math.floor(row / 5)
const isRare = (row: number) => person(row) % 5 === 0
const x: Cell = (row) => (random.float() * 4 + Number(isRare(row))).toFixed(4)
const y: Cell = (row) => (isRare(row) ? 'yes' : 'no')
const day = (row: number) => new Date(Date.UTC(2020, 0, 1 + row)).toISOString().slice(0, 10)

const file = (columns: Record<string, Cell>) => csvOf(ROWS, { ...columns, x, z: x, y })
const summaryOf = (columns: Record<string, Cell>, options?: ReadOptions) =>
  described(file(columns), options).summary

it('finds nothing in ordinary columns', () => {
  const summary = summaryOf({
    income: () => 100_000 + random.below(900_000),
    age: () => 18 + random.below(70),
    region: () => `r${random.below(8)}`,
    type_id: () => random.below(3),
    uv_index: () => random.below(11),
    hour: (row) => row % 24,
    born: () => day(random.below(9000)),
    valid: x,
    subject: () => ['art', 'maths', 'music', 'physics', 'history', 'latin'][random.below(6)],
    education_id: () => random.below(12),
    platelet_number: () => 150_000 + random.below(300_000),
    class_rank: (row) => 1 + ((row * 7919) % ROWS),
    Index: () => random.below(6),
    salary_per_year: (row) => 30_000 + 45 * row + random.below(40),
    birth_date: day,
  })
  expect(summary).toMatchObject({
    features: 17,
    doubts: [],
    cautions: [],
  })
})

describe('an identifier', () => {
  it.each<[string, Cell]>([
    ['n', (row) => row + 1],
    ['shuffled', (row) => (row * 7919) % ROWS],
    ['', (row) => row % 300],
    ['name', (row) => `case ${(row * 7919) % ROWS}x`],
    ['serial', (row) => 100_000 + ((row * 104_729) % 900_000)],
    ['claimId', (row) => 17 * row * row],
  ])('such as "%s" is no input, unless it is kept against advice', (name, cell) => {
    const column = name || 'column 1'
    const summary = summaryOf({ [name]: cell })
    expect(summary).toMatchObject({ features: 2, roles: { id: [column], group: null }, doubts: [] })
    const kept = summaryOf({ [name]: cell }, { keep: [1] })
    expect([kept.features, codesOf(kept.cautions)]).toEqual([3, ['identifiers-kept']])
  })

  it.each<[string, Cell, number]>([
    ['patient_id', (row) => `P${person(row)}`, 80],
    ['subject', person, 80],
    ['code', (row) => `P${person(row)}`, 80],
    ['recording', (row) => `S${person(row)}_${row % 5}`, 80],
    ['file', (row) => `s${person(row)}_take${row % 2}_${row % 5}.wav`, 80],
    ['take', (row) => `S${person(row)}${'abcde'[row % 5]}`, 80],
    ['claim_id', (row) => Math.min(row, 396) * 31, 397],
  ])('such as %s is the group where that is clear', (name, cell, groups) => {
    for (const options of [{}, { ignore: [name] }, { id: [name] }, { group: name }]) {
      const summary = summaryOf({ [name]: cell }, options)
      expect(summary).toMatchObject({
        features: 2,
        roles: { group: name },
        doubts: [],
        cautions: [],
      })
      expect(summary.structure.groups?.count).toBe(groups)
    }
    const parted = summaryOf({ [name]: cell }, { group: 'none' })
    expect([parted.roles.group, codesOf(parted.cautions)]).toEqual([null, ['groups-parted']])
  })

  it('leaves no copies to be kept together where they all lie within its groups', () => {
    const own = times(80, () => random.float().toFixed(6))
    const traits = {
      a: (row: number) => own[person(row)],
      b: (row: number) => own[79 - person(row)],
    }
    const setsWith = (patient_id: Cell) =>
      described(csvOf(ROWS, { patient_id, ...traits, y })).summary.structure.copySets
    expect(setsWith(person)).toEqual([])
    expect(setsWith((row) => Math.max(row, 1))).toEqual([[5, 80]])
  })

  it.each<[string, Cell]>([
    [
      'who',
      (row) => `${'abcdefghi'[person(row) % 9]}nn ${'klmnopqrs'[Math.floor(person(row) / 9)]}ee`,
    ],
    ['gvkey', (row) => 101 + ((person(row) * 37) % 80)],
  ])('under a name such as %s is a doubt, and the group once it is ignored', (name, cell) => {
    const text = csvOf(ROWS, { x, [name]: cell, z: x, y })
    expect(described(text).summary.doubts).toMatchObject([
      {
        code: 'group-or-giveaway',
        answers: [{ group: name }, { ignore: [name] }, { keep: [name] }],
      },
    ])
    const { roles, doubts, structure } = described(text, { ignore: [name] }).summary
    expect([roles.group, doubts, structure.groups?.count]).toEqual([name, [], 80])
    expect(codesOf(described(text, { keep: [name] }).summary.cautions)).toEqual(['groups-parted'])
  })

  it('is a caution as the group if no value repeats', () => {
    const { cautions } = summaryOf({ n: (row) => row }, { group: 'n' })
    expect(codesOf(cautions)).toEqual(['groups-of-one'])
  })

  it('is not the group for a stem that only names the class', () => {
    const { roles } = summaryOf({ name: (row) => `${y(row)}_${row}` })
    expect(roles).toMatchObject({ id: ['name'], group: null })
  })

  it('is a doubt where its values repeat across the classes, however rare one class is', () => {
    const text = csvOf(3000, {
      store_id: (row) => row % 1000,
      x,
      y: () => Number(random.float() < 0.02),
    })
    expect(described(text).summary.doubts).toMatchObject([
      {
        code: 'unclear-group',
        answers: [{ group: 'store_id' }, { group: 'none' }, { keep: ['store_id'] }],
      },
    ])
  })
})

describe('a column that gives away the class', () => {
  const leaks: Record<string, Cell> = {
    status: (row) => (isRare(row) ? 'paid' : 'open'),
    score: (row) => (random.float() + Number(isRare(row))).toFixed(6),
    gap: (row) => (isRare(row) ? random.below(9) : '?'),
    cost: (row) => (isRare(row) && row % 2 === 0 ? 1 + random.below(500) : 0),
    amount: (row) => (isRare(row) ? `$${1 + random.below(90_000)}` : '$0'),
    remark: (row) => (isRare(row) ? `see report ${row}` : 'fine'),
    closed: (row) => day(random.below(300) + (isRare(row) ? 400 : 0)),
    diagnosis: (row) => 5 * random.below(8) + Number(isRare(row)),
  }

  it.each(Object.keys(leaks))('is a doubt, as %s is', (name) => {
    const [doubt, ...others] = summaryOf({ [name]: leaks[name] }).doubts
    expect([doubt, others]).toMatchObject([{ code: 'giveaway', columns: [name] }, []])
    expect(doubt.answers).toEqual(expect.arrayContaining([{ ignore: [name] }, { keep: [name] }]))
  })

  it('is named with all the others at once', () => {
    const many = Object.fromEntries(times(40, (at) => [`leak${at}`, Object.values(leaks)[at % 4]]))
    const named = summaryOf(many).doubts.flatMap((doubt: any) => doubt.columns)
    expect(named.sort()).toEqual(Object.keys(many).sort())
  })

  it('is a caution once it is kept, or where it is the only input', () => {
    const kept = summaryOf({ status: leaks.status }, { keep: ['status'] })
    const alone = described(csvOf(ROWS, { status: leaks.status, y })).summary
    for (const { doubts, cautions } of [kept, alone]) {
      expect([doubts, cautions]).toMatchObject([
        [],
        [{ code: 'giveaway-kept', columns: ['status'] }],
      ])
    }
  })

  it('is left out on a guess, with a caution', () => {
    const summary = summaryOf({ status: leaks.status }, { acceptDoubts: true })
    expect(summary).toMatchObject({
      features: 2,
      doubts: [],
      cautions: [{ code: 'doubt-accepted', guess: { ignore: ['status'] } }],
    })
  })

  it('is found where the rare class has few rows', () => {
    const text = csvOf(300, { x, after: (row) => Number(row < 6), y: (row) => Number(row < 6) })
    expect(codesOf(described(text).summary.doubts)).toEqual(['giveaway'])
  })

  it('is no doubt where the file declares its inputs', () => {
    const header =
      '@relation r\n@attribute status {paid,open}\n@attribute x real\n@attribute y {yes,no}\n@data\n'
    const rows = times(ROWS, (row) => [leaks.status(row), x(row), y(row)].join())
    expect(described(header + rows.join('\n')).summary).toMatchObject({ doubts: [], cautions: [] })
  })

  it('is not seen in values that repeat with a copy or a person', () => {
    const own = times(80, () => random.float().toFixed(6))
    const height: Cell = (row) => own[person(row)]
    expect(summaryOf({ patient_id: person, height }).doubts).toEqual([])
    const copies = csvOf(ROWS, { height, width: (row) => own[79 - person(row)], y })
    expect(described(copies).summary.doubts).toEqual([])
  })
})

describe('a date column', () => {
  const parts = (row: number) => day(row).split('-')
  const written: Record<string, Cell> = {
    iso: (row) => `${day(row)} 08:30:00`,
    newestFirst: (row) => day(ROWS - row),
    dayFirst: (row) => parts(row).reverse().join('.'),
    monthFirst: (row) =>
      `${Number(parts(row)[1])}/${Number(parts(row)[2])}/${parts(row)[0].slice(2)} 1:05 PM`,
    named: (row) => new Date(day(row)).toUTCString().slice(5, 16),
    chinese: (row) => `${parts(row)[0]}年${parts(row)[1]}月${parts(row)[2]}日`,
    timestamp: (row) => 1_600_000_000 + 60 * row,
  }

  it.each(Object.keys(written))(
    'is a doubt if it sorts the file, and orders the rows: %s',
    (name) => {
      const text = file({ [name]: written[name] })
      expect(described(text).summary.doubts).toMatchObject([
        { code: 'sorted-by-date', answers: [{ time: name }, { time: 'none' }] },
      ])
      const { summary, rows } = described(text, { time: name })
      expect(summary).toMatchObject({ features: 2, doubts: [], cautions: [] })
      const steps = times(ROWS - 1, (row) => Math.sign(rows.times![row + 1] - rows.times![row]))
      expect(new Set(steps)).toEqual(new Set([name === 'newestFirst' ? -1 : 1]))
      expect(codesOf(described(text, { time: 'none' }).summary.cautions)).toEqual(['time-shuffled'])
    },
  )

  it('is a doubt if it only nearly sorts the file, or is ignored', () => {
    const text = file({ when: (row) => day(row + random.below(10)) })
    for (const options of [{}, { ignore: ['when'] }]) {
      expect(codesOf(described(text, options).summary.doubts)).toEqual(['sorted-by-date'])
    }
  })

  it('is a doubt if the day and the month could be either way round', () => {
    const text = file({ when: () => `${1 + random.below(12)}/${1 + random.below(12)}/2021` })
    expect(codesOf(described(text, { time: 'when' }).summary.doubts)).toEqual([
      'unclear-date-order',
    ])
  })

  it('is refused as the time if a cell is no date', () => {
    const text = file({ when: (row) => (row === 7 ? 'soon' : day(row)) })
    expect(() => described(text, { time: 'when' })).toThrow(/"when" holds "soon", which is no date/)
  })
})

describe('the last column', () => {
  it.each<[string, Cell]>([
    ['a measurement', x],
    ['constant', () => 'same'],
    ['mostly missing', (row) => (row % 3 === 0 ? row % 2 : '?')],
  ])('is doubted as the class when it is %s', (_name, last) => {
    const { doubts } = described(csvOf(ROWS, { x, z: x, diagnosis: y, w: x, last })).summary
    expect(doubts).toMatchObject([
      { code: 'unclear-class', answers: [{ class: 'diagnosis' }, { class: 'last' }] },
    ])
  })
})

it('asks whether a column called class or a last one called outcome is the class', () => {
  const text = csvOf(ROWS, { class: () => 1 + random.below(3), x, outcome: y })
  expect(described(text).summary.doubts).toMatchObject([
    { answers: [{ class: 'outcome' }, { class: 'class' }] },
  ])
})

it.each([
  ['Exited', 'plan'],
  ['是否违约', 'plan'],
  ['left us', 'Gender'],
])('asks whether %s or a last column called %s is the class', (first, last) => {
  const { doubts } = described(
    csvOf(ROWS, { [first]: y, x, [last]: () => random.below(2) }),
  ).summary
  expect(doubts).toMatchObject([{ answers: [{ class: first }, { class: last }] }])
})

describe('a fold column', () => {
  it.each<[string, (string | number)[], number[]]>([
    ['numbers', [10, 2, 0, 2], [3, 2, 1, 2]],
    ['-1 and gaps', [-1, 0, '?', 1], [0, 1, 0, 2]],
    ['words', ['train', 'Test', 'valid', 'train'], [0, 1, 0, 0]],
  ])('may hold %s', (_name, cells, folds) => {
    const { rows } = described(file({ part: (row) => cells[row % 4] }), { fold: 'part' })
    expect([[...rows.partitions![0].subarray(0, 4)], rows.features.length]).toEqual([folds, 2])
  })

  it('is refused with one value', () => {
    expect(() => summaryOf({ part: () => 1 }, { fold: 'part' })).toThrow(/no row to train on/)
  })
})

it('settles each doubt with any of its answers', () => {
  const text = file({ store_id: (row) => row % 40, date: day, status: y })
  const { doubts } = described(text).summary
  expect(codesOf(doubts)).toEqual(['unclear-group', 'sorted-by-date', 'giveaway'])
  for (const doubt of doubts) {
    for (const answer of doubt.answers) {
      const left = described(text, withAnswer({}, answer)).summary.doubts
      expect(codesOf(left)).toEqual(codesOf(doubts.filter((other) => other !== doubt)))
    }
  }
  const guessed = described(text, { acceptDoubts: true }).summary
  expect(guessed).toMatchObject({
    doubts: [],
    features: 2,
    roles: { id: ['store_id'], group: null, time: 'date' },
  })
  expect(guessed.cautions).toHaveLength(3)
})
