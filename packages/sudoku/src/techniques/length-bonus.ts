/** The tenths that the rating scale adds for a chain of so many inferences: one each past 6, 8, 10, 14, 18, 26, ... */
export function lengthBonus(inferences: number): number {
  let bonus = 0;
  for (let ceiling = 4; inferences - 2 > ceiling; bonus++) ceiling = bonus % 2 ? (ceiling * 4) / 3 : ceiling * 1.5;
  return bonus;
}
