/** The same words in each language. */
export interface Phrase {
  readonly en: string;
  readonly de: string;
}

/** Names cells, houses and lists in one language, for a rule's sentence. */
export interface Names {
  cell(cell: number): string;
  cells(cells: readonly number[]): string;
  houses(houses: readonly number[]): string;
  all(items: readonly (string | number)[]): string;
  any(items: readonly (string | number)[]): string;
}
