import fc from "fast-check";
import { expect, test } from "vitest";
import {
  drawSquare,
  formatRows,
  formatSquare,
  MagicError,
  magicCube,
  magicSquare,
  parseCube,
  parseSquare,
} from "../src/index.js";

test.each([
  "8 1 6\n3 5 7\n4 9 2",
  "\ufeff8\t1\t6\r\n\r\n3\t5\t7\r\n4\t9\t2\r\n",
  "Lo Shu, order 3\n\n8, 1, 6,\n3, 5, 7,\n4, 9, 2\nSum: 15",
  "3 x 3\n8 1 6\n3 5 7\n4 9 2",
  "Figure [1]\n8 1 6\n3 5 7\n4 9 2",
  "sep=;\n;;;\n;8,0;1,0;6,0\n;3;5;7\n;4;9;2",
  '"","V1","V2","V3"\n"1",8,1,6\n"2",3,5,7\n"3",4,9,2',
  "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2",
  "0,1,2\n8,1,6\n3,5,7\n4,9,2",
  "8 1 6; 3 5 7; 4 9 2",
  "A = [8, 1, 6; 3, 5, 7; 4, 9, 2];",
  "A = [8 1 ...\n 6\n 3 5 7;\n 4 9 2]",
  ">> magic(3)\nans =\n\n Columns 1 and 2:\n\n 8 1\n 3 5\n 4 9\n\n Column 3:\n\n 6\n 7\n 2\n",
  "     [,1] [,2]\n[1,]    8    1\n[2,]    3    5\n[3,]    4    9\n     [,3]\n[1,]    6\n[2,]    7\n[3,]    2",
  JSON.stringify({ order: 3, square: magicSquare(3) }, null, 2),
  "array([[8., 1., 6.],\n [3., 5., 7.],\n [4., 9., 2.]])",
  "8.0e+00 1.000000e+00 6\n3 5 7\n4 9 2",
  "{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}",
  "| a | b | c |\n|---|--:|---|\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
  "\\begin{pmatrix}\n8 & 1 & 6 \\\\ 3 & 5 & 7 \\\\ 4 & 9 & 2\n\\end{pmatrix}",
  "8 1 6 3 5 7 4 9 2",
  "[8, 1, 6, 3, 5, 7, 4, 9, 2]",
  "8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 15",
  "8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,45",
  "8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,",
  "8 1 6 15\n3 5 7 15\n4 9 2 15",
  "8 1 6\n3 5 7\n4 9 2\n15 15 15",
  "15\n8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 15 15",
  "45 15 15 15\n15 8 1 6\n15 3 5 7\n15 4 9 2",
  "15 8 1 6\n15 3 5 7\n15 4 9 2\n45 15 15 15",
  "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15",
  "8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15\n------+---\n15 15 15 | 15",
  ",A,B,C,Total\n,8,1,6,15\n,3,5,7,15\n,4,9,2,15\nTotal,15,15,15,45",
  "|8|1|6|**15**|\n|-|-|-|-|\n|3|5|7|**15**|\n|4|9|2|**15**|\n|**15**|**15**|**15**||",
])("reads %j", (text) => expect(parseSquare(text)).toEqual(magicSquare(3)));

test.each([
  ["", "Found no numbers"],
  ["8 1 6\n3 5\n4 9 2", "Row 2 has 2 numbers, but needs 3"],
  ["8 1\n3 5 7\n4 9 2", "Row 1 has 2 numbers, but needs 3"],
  ["8 l 6\n3 5 7\n4 9 2", 'Row 1, column 2: "l" is not a number'],
  ["8 1 6\n3 5 7\n4 x y", 'Row 3, column 2: "x" is not a number'],
  ["a b 6\n3 5 7\n4 9 2", 'Row 1, column 1: "a" is not a number'],
  ["8,1,6\n3,,7\n4,9,2", "Row 2, column 2: the cell is empty"],
  ["8;1;6\n3;5,5;7\n4;9;2", 'Row 2, column 2: "5,5" is not a whole number'],
  ["1.000 2\n3 4", "ambiguous"],
  ['"1,000",2\n3,4', "ambiguous"],
  ["1 2 3\n4 5 6", "Found 2 rows of 3 numbers"],
])("refuses %j", (text, message) => expect(() => parseSquare(text)).toThrow(message));

test("totals are dropped from a square with a mistake too, and never from one that is magic with them", () => {
  expect(parseSquare("8 1 6 15\n3 6 7 15\n4 9 2 15\n15 15 15 15")[1]).toEqual([3, 6, 7]);
  expect(parseSquare("5 1 6 15\n3 8 7 15\n4 9 2 15\n15 15 15 15")[1]).toEqual([3, 8, 7]);
  expect(parseSquare("1 1 1 3\n1 1 1 3\n1 1 1 3\n3 3 3 -3")).toHaveLength(4);
  for (let order = 3; order <= 12; order++) expect(parseSquare(formatSquare(magicSquare(order)))).toHaveLength(order);
});

test.each(["1\n", "1\r\n", "1;", "1 ", "1,", "[1]", "[1,] 1\n"])("a million times %j is too large", (piece) => {
  expect(() => parseSquare(piece.repeat(1_000_001))).toThrow(expect.objectContaining({ code: "too-large" }));
});

test.each([
  [parseSquare, 19_000, 100],
  [parseSquare, 3, 600_000],
  [parseCube, 3000, 1000],
])("a large table of the wrong shape is refused before all its cells are split: %#", (parse, rows, width) => {
  // Reading on would meet a line that is too long, which has another message.
  const text = `${"1 ".repeat(width)}\n`.repeat(rows) + "1 ".repeat(1_000_001);
  expect(() => parse(text)).toThrow(`Found ${rows + 1} lines, with up to ${width} numbers in one`);
});

test("a square and a cube of over a million cells are read", () => {
  const ones = (rows, width) => `${"1 ".repeat(width)}\n`.repeat(rows);
  expect(parseSquare(`A title\n${ones(1001, 1001)}`)).toHaveLength(1001);
  expect(parseCube(ones(101 * 101, 101))).toHaveLength(101);
});

test.each(["csv", "latex", "json", "text"])("%s takes no text for a number", (format) => {
  for (const cell of ["=1+1", "\\input{x}", "1,2"]) {
    expect(() => [...formatRows([[1], [cell]], { format })]).toThrow("Row 2, column 1 is not a number");
  }
});

test("every format reads back", () => {
  const value = fc.oneof(fc.integer({ min: -3, max: 999 }), fc.bigInt({ min: 2n ** 60n, max: 2n ** 90n }));
  const squares = fc.integer({ min: 1, max: 6 }).chain((n) => {
    const size = { minLength: n, maxLength: n };
    return fc.array(fc.array(value, size), size);
  });
  const formats = fc.constantFrom("text", "csv", "json", "latex");
  const property = fc.property(squares, formats, (square, format) => {
    expect(parseSquare(formatSquare(square, { format }))).toEqual(square);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
  expect(parseCube(JSON.stringify(magicCube(3)))).toEqual(magicCube(3));
});

test("any text gives a square or a MagicError", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'0123 ,;.\n\t[]{}e-"x|') });
  const property = fc.property(texts, (text) => {
    try {
      return parseSquare(text).every((row, _, rows) => row.length === rows.length);
    } catch (error) {
      return error instanceof MagicError;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});

test("the SVG has every number, and each block's letter and stroke", () => {
  const svg = drawSquare(magicSquare(10), { letters: true, strokes: true, heat: true });
  expect(svg.match(/>\d+</g)).toHaveLength(100);
  expect(svg.match(/(?<=>)[LUX](?=<)/g)?.join("")).toBe("LLLLLLLLLLLLULLUULUUXXXXX");
  expect(svg.match(/<polyline/g)).toHaveLength(25);
  expect(svg.match(/fill-opacity/g)).toHaveLength(100);
  expect(() => drawSquare(magicSquare(6, { method: "strachey" }), { letters: true })).toThrow("need a LUX square");
});
