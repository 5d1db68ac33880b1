/** Sorts names as a file manager does, 9 before 10. */
export function inNaturalOrder<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return items.toSorted((a, b) => compare(nameOf(a), nameOf(b)) || (nameOf(a) < nameOf(b) ? -1 : 1));
}
