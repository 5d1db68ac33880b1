// The score of one pair, four pixels at a time. Every score that the search reports comes from here.
import { edgeAt, GRADIENT, length, PLANES, planeBytes, SHEARS, WEIGHTS } from "./edges";
import { add, mul, reversed, splatAt, sub, sumOfLanes } from "./vectors";

/** The seam as `from` sees it. `roots` is a constant in each caller. */
function seam(from: usize, to: usize, roots: bool): f32 {
  const m0 = splatAt(from + GRADIENT);
  const m1 = splatAt(from + GRADIENT + 4);
  const m2 = splatAt(from + GRADIENT + 8);
  const shear10 = splatAt(from + SHEARS);
  const shear20 = splatAt(from + SHEARS + 4);
  const shear21 = splatAt(from + SHEARS + 8);
  const plane = planeBytes;
  let own = from + PLANES;
  let other = to + PLANES + <usize>length * 4 - 16;
  let sum0 = f32x4.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let left = length;
  do {
    let d0 = sub(sub(reversed(v128.load(other)), v128.load(own)), m0);
    let d1 = sub(sub(reversed(v128.load(other + plane)), v128.load(own + plane)), m1);
    let d2 = sub(sub(reversed(v128.load(other + 2 * plane)), v128.load(own + 2 * plane)), m2);
    if (left < 4) {
      const inside = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(left));
      d0 = v128.and(d0, inside);
      d1 = v128.and(d1, inside);
      d2 = v128.and(d2, inside);
    }
    d2 = add(add(d2, mul(shear20, d0)), mul(shear21, d1));
    d1 = add(d1, mul(shear10, d0));
    if (roots) {
      sum0 = add(sum0, f32x4.sqrt(inline.always(weighed(from, mul(d0, d0), mul(d1, d1), mul(d2, d2)))));
    } else {
      sum0 = add(sum0, mul(d0, d0));
      sum1 = add(sum1, mul(d1, d1));
      sum2 = add(sum2, mul(d2, d2));
    }
    own += 16;
    other -= 16;
    left -= 4;
  } while (left > 0);
  return sumOfLanes(roots ? sum0 : inline.always(weighed(from, sum0, sum1, sum2)));
}

function weighed(edge: usize, squares0: v128, squares1: v128, squares2: v128): v128 {
  const part = add(mul(splatAt(edge + WEIGHTS), squares0), mul(splatAt(edge + WEIGHTS + 4), squares1));
  return add(part, mul(splatAt(edge + WEIGHTS + 8), squares2));
}

export function oneWay(from: i32, to: i32): f32 {
  return inline.always(seam(edgeAt(from), edgeAt(to), false));
}

export function oneWayRoots(from: i32, to: i32): f32 {
  return inline.always(seam(edgeAt(from), edgeAt(to), true));
}

export function score(edge: i32, other: i32): f32 {
  return oneWay(edge, other) + oneWay(other, edge);
}

export function scoreRoots(edge: i32, other: i32): f32 {
  return oneWayRoots(edge, other) + oneWayRoots(other, edge);
}
