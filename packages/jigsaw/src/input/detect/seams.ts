import { quantile } from "@puzzlewerk/imaging";
import { type Division, SMALLEST_FOUND } from "./division.js";
import { PLAIN, type Profile } from "./profile.js";

/** The lines at `offset`, `offset + pitch` and so on, taken as seams. */
interface Comb {
  pitch: number;
  offset: number;
  teeth: number;
  /** Whether the tiles fill the picture, or what lies within its plain border. */
  exact: boolean;
  /** The mean of the profile's `seams` at the teeth. */
  strength: number;
  /** Strength times the root of the teeth: the true pitch beats both its multiples and its divisors by √2 or more. */
  merit: number;
}

/** Tiles that fill the picture are likelier than a margin at the end, and that than margins at both ends. */
const FITS = {
  exact: { weight: 1, fewestTeeth: 1 },
  leftover: { weight: 0.85, fewestTeeth: 3 },
  shifted: { weight: 0.75, fewestTeeth: 4 },
};
const LARGEST_SHIFTED_PITCH = 1024;
const JPEG_BLOCK = 8;
const CANDIDATES = 6;
const FEW_TEETH = 12;

/** The likely divisions of an axis at bare seams, best first. There are none when it shows no seams. */
export function divideBySeams(profile: Profile): Division[] {
  const combs: Comb[] = [];
  for (let pitch = SMALLEST_FOUND; pitch <= profile.length / 2; pitch++) {
    const comb = bestCombOf(profile, pitch);
    if (comb) combs.push(comb);
  }
  const noise = noiseOf(profile);
  const ranked = combs.sort((a, b) => b.merit - a.merit).slice(0, CANDIDATES);
  const best =
    ranked.find((comb) => dwarfs(comb, ranked[0], noise)) ??
    ranked.find((comb) => addsSeams(comb, ranked[0], noise)) ??
    ranked[0];
  if (!best || !isPlausible(best, noise) || looksLikeText(best, profile, noise)) return [];
  const rivals = ranked.filter(({ merit }) => merit < best.merit);
  return [best, ...rivals].map((comb) => divisionOf(comb, profile, noise));
}

function bestCombOf({ length, seams, shifts, start, end }: Profile, pitch: number): Comb | undefined {
  let best: Comb | undefined;
  const framed = (end - start) % pitch === 0 && end - start > pitch;
  for (let offset = 0; offset < pitch; offset++) {
    const exact = offset === 0 ? length % pitch === 0 : framed && offset === start % pitch;
    if (!exact && offset > 0 && pitch > LARGEST_SHIFTED_PITCH) continue;
    let teeth = 0;
    let sum = 0;
    let shift = 0;
    let shiftSquares = 0;
    // The edge of a plain border is no evidence: any picture may have one.
    for (let line = offset + pitch * Math.ceil((start + 1 - offset) / pitch); line < end; line += pitch) {
      teeth++;
      sum += seams[line];
      shift += shifts[line];
      shiftSquares += shifts[line] ** 2;
    }
    const { weight, fewestTeeth } = exact ? FITS.exact : offset === 0 ? FITS.leftover : FITS.shifted;
    if (teeth < fewestTeeth) continue;
    // Seams go from dark to light as often as the reverse. Lines of text and fence posts always go the same way.
    const bias = Math.max(Math.abs(shift) - (exact ? 1.5 * Math.sqrt(shiftSquares) : 0), 0);
    const strength = (sum - bias) / teeth;
    const merit = weight * strength * Math.sqrt(teeth);
    if (merit > (best?.merit ?? 0)) best = { pitch, offset, teeth, exact, strength, merit };
  }
  return best;
}

/** The deviation of the profile away from the seams. */
function noiseOf({ seams, start, end }: Profile): number {
  return Math.max(1.5 * quantile(seams.subarray(start, end).map(Math.abs), 0.5), 0.002);
}

/** Faint seams count when there are many, as in a picture with few tiles moved, unless JPEG explains them. */
function isPlausible({ pitch, teeth, exact, strength, merit }: Comb, noise: number): boolean {
  if (merit < 5 * noise) return false;
  const mayBeJpeg = pitch <= 2 * JPEG_BLOCK && (2 * JPEG_BLOCK) % pitch === 0;
  return strength > 0.3 || (exact && !mayBeJpeg && teeth > 3 && strength > 0.12);
}

/** A page of text has strong edges that miss most teeth of any comb, or that lie between them. */
function looksLikeText({ pitch, offset, teeth, strength }: Comb, profile: Profile, noise: number): boolean {
  const { seams, texture, start, end } = profile;
  const strong = Math.max(0.7 * strength, 4 * noise);
  let [hit, missed, between] = [0, 0, 0];
  for (let line = start + 1; line < end; line++) {
    const phase = (line + pitch - offset) % pitch;
    if (phase > 1 && phase < pitch - 1 && seams[line] > strong) between++;
    if (phase !== 0) continue;
    if (seams[line] >= strength / 4) hit++;
    // No seam shows between two blank tiles.
    else if (Math.max(texture[line - 1], texture[line]) > PLAIN) missed++;
  }
  return between > teeth || (teeth > FEW_TEETH && missed > hit / 2);
}

/** The strength of the teeth that a comb has beyond those of a multiple of its pitch; NaN if it is no multiple. */
function strengthBetween(fine: Comb, coarse: Comb): number {
  if (coarse.pitch % fine.pitch !== 0 || coarse.offset % fine.pitch !== fine.offset || coarse.teeth >= fine.teeth)
    return Number.NaN;
  return (fine.strength * fine.teeth - coarse.strength * coarse.teeth) / (fine.teeth - coarse.teeth);
}

/** Whether the finer comb's other teeth are mere blocks, of JPEG or of enlarged pixels. */
function dwarfs(coarse: Comb, fine: Comb, noise: number): boolean {
  const between = strengthBetween(fine, coarse);
  const lead = (coarse.strength - between) * Math.sqrt(coarse.teeth);
  return fine.teeth > FEW_TEETH && coarse.teeth >= 3 && coarse.strength > 2.5 * between && lead > 5 * noise;
}

/** Among few tiles, some seams are by chance much fainter than others, and are seams all the same. */
function addsSeams(fine: Comb, coarse: Comb, noise: number): boolean {
  return fine.exact && fine.teeth <= FEW_TEETH && strengthBetween(fine, coarse) > Math.max(0.2, 8 * noise);
}

function divisionOf({ pitch, offset, strength, merit }: Comb, profile: Profile, noise: number): Division {
  const { length, start, end } = profile;
  // Plain lines are a border when a seam would fall on their edge, and otherwise the blank part of a tile.
  const [atStart, atEnd] = [start > 0 && start % pitch === offset, end < length && end % pitch === offset];
  const trim = offset > 0 || length % pitch !== 0 || (atStart && atEnd);
  const first = trim && atStart ? start : offset;
  const count = Math.floor(((trim && atEnd ? end : length) - first) / pitch);
  return { start: first, size: pitch, gutter: 0, count, merit, clear: strength > 0.35 && merit > 8 * noise };
}
