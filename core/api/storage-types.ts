/** What was done to the database on opening it. */
export interface StorageNotice {
  kind: 'note' | 'warning'
  text: string
}
