import type { Declaration } from '#core/base/declaration'
import { capitalised } from '#core/base/text'

/** One entry of a searchable list. */
export interface PickerItem<Value> {
  value: Value
  label: string
  group: string
  summary: string
  /** Another name by which it is found. */
  keyword?: string
}

export function methodItems<Own extends Declaration>(catalogue: readonly Own[]): PickerItem<Own>[] {
  return catalogue.map((value) => {
    const { id, label, family = '', summary } = value
    return { value, label, group: capitalised(family), summary, keyword: id }
  })
}

/** So that "knn" finds "k-NN", and "oversampling" finds "over-sampling". */
const folded = (text: string): string => text.toLowerCase().replaceAll('-', '')

/** The items that hold every word of the query, in their groups. */
export function matching<Value>(items: PickerItem<Value>[], query: string): PickerItem<Value>[] {
  const words = folded(query).split(/\s+/)
  const found = items.filter(({ label, group, summary, keyword = '' }) =>
    words.every((word) => folded(`${label} ${group} ${summary} ${keyword}`).includes(word)),
  )
  return [...Map.groupBy(found, ({ group }) => group).values()].flat()
}

/** The one that Enter takes: a name counts for more than a mention in another's summary. */
export function bestMatch<Value>(
  found: PickerItem<Value>[],
  query: string,
): PickerItem<Value> | undefined {
  const wanted = folded(query.trim())
  const namesOf = ({ label, keyword = '' }: PickerItem<Value>): string[] =>
    [label, keyword].map(folded)
  return (
    found.find((item) => namesOf(item).includes(wanted)) ??
    found.find((item) => namesOf(item).some((name) => name.includes(wanted))) ??
    found.at(0)
  )
}
