import type { NominalColumn } from '#core/data/columns'
import { MOST_CATEGORIES, MOST_CATEGORY_CHARACTERS, MOST_ROW_LENGTH } from '../limits'
import type { RowView } from '../table'
import { CategoryBuilder } from './category-builder'
import type { BuildContext } from './context'
import type { PlacedName } from './remarks'

interface Gathered {
  index: number
  builder: CategoryBuilder
  held: BuildContext['held']
}

/** Gathers ignored columns as text. They must never stop a read, so they give way to the inputs. */
export class IgnoredColumns {
  private readonly gathered: Gathered[]

  constructor(
    columns: PlacedName[],
    private readonly context: BuildContext,
  ) {
    const missing = context.missing.withoutNumbers()
    this.gathered = columns.map(({ name, index }) => {
      const held = { categories: 0, characters: 0 }
      return { index, held, builder: new CategoryBuilder(name, { ...context, missing, held }) }
    })
  }

  add(source: RowView, row: number): void {
    this.makeRoom()
    for (const { builder, index } of this.gathered) builder.add(source, index, row)
  }

  finish(rows: number): NominalColumn[] {
    this.makeRoom()
    return this.gathered.map(({ builder }) => builder.finish(rows))
  }

  /** Drops the columns with the most text, until one more row is sure to fit the limits. */
  private makeRoom(): void {
    while (this.gathered.length > 0 && !this.hasRoom()) {
      this.gathered.sort((a, b) => a.held.characters - b.held.characters).pop()
      this.gathered.sort((a, b) => a.index - b.index)
    }
  }

  private hasRoom(): boolean {
    let { categories, characters } = this.context.held
    for (const { held } of this.gathered) {
      categories += held.categories + 1
      characters += held.characters
    }
    return categories <= MOST_CATEGORIES && characters + MOST_ROW_LENGTH <= MOST_CATEGORY_CHARACTERS
  }
}
