// Shredded pages. Their files are decoded a few at a time, and each page goes to a file of its own.
import { existsSync } from "node:fs";
import { format, parse } from "node:path";
import { type Layout, type Picture, renderPage, type Scan } from "@puzzlewerk/jigsaw";
import { UsageError } from "../shared/exit.js";
import { counted } from "../shared/outputs.js";
import type { Opened } from "../shared/pictures/open.js";
import type { Raster } from "../shared/pictures/raster.js";
import { checkPictureOutput, writePicture } from "../shared/pictures/write.js";
import { writeOutput } from "../shared/write-file.js";

export const scansOf = (files: readonly Opened[], part = ({ picture }: Raster): Picture => picture): Scan[] =>
  files.map((file) => ({ width: file.width, height: file.height, read: async () => part(await file.decode()) }));

/** A lone picture is looked at for strips, and then perhaps solved as tiles or drawn from, but decoded only once. */
export function decodingOnce(files: Opened[]): Opened[] {
  let decoded: Promise<Raster> | undefined;
  return files.length > 1 ? files : [{ ...files[0], decode: () => (decoded ??= files[0].decode()) }];
}

/** The layout with the file of each piece, unless all came from one. */
export function withFiles(layout: Layout, files: readonly Opened[]): Layout {
  if (files.length === 1) return layout;
  return { ...layout, files: (layout.strips?.map(({ picture }) => files[picture]) ?? files).map(({ path }) => path) };
}

/** The path itself for one page, and for several `name-page-1.png` and so on. A name that was not given replaces nothing. */
function pathsOf(path: string, pages: number, isGiven: boolean): string[] {
  if (pages === 1) return [path];
  if (path === "-") throw new UsageError(`the strips make ${pages} pages, and standard output holds one; name a file`);
  const { dir, name, ext } = parse(path);
  for (let attempt = 1; ; attempt++) {
    const paths = Array.from({ length: pages }, (_, page) => {
      const number = String(page + 1).padStart(String(pages).length, "0");
      return format({ dir, name: `${name}${attempt > 1 ? `-${attempt}` : ""}-page-${number}`, ext });
    });
    if (isGiven || !paths.some(existsSync)) return paths;
  }
}

export interface PageFlags {
  output?: string;
  /** Whether the user named the output. */
  isNamed: boolean;
  heatMap?: string;
  layout?: string;
  json?: boolean;
  quiet?: boolean;
}

export async function writePages(
  layout: Layout,
  files: readonly Opened[],
  flags: PageFlags,
  onNote: (message: string) => void,
): Promise<void> {
  const inputs = files.map(({ path }) => path);
  const { puzzles, unplaced } = layout;
  const outputs = flags.output === undefined ? [] : pathsOf(flags.output, puzzles.length, flags.isNamed);
  const heatMaps = flags.heatMap === undefined ? [] : pathsOf(flags.heatMap, puzzles.length, true);
  for (const path of [...outputs, ...heatMaps]) checkPictureOutput(path, { inputs });

  const json = `${JSON.stringify(layout)}\n`;
  if (flags.layout !== undefined) await writeOutput(flags.layout, json, { inputs });
  for (const [puzzle, path] of outputs.entries()) {
    await writePicture(path, await drawPage(layout, files, puzzle), {
      inputs,
      onNote: puzzle === 0 ? onNote : undefined,
    });
  }
  for (const [puzzle, path] of heatMaps.entries()) {
    const picture = await renderPage(scansOf(files), layout, { puzzle, heatMap: true });
    await writePicture(path, { picture }, { inputs });
  }

  const ranges = [outputs, heatMaps].map((paths) => (paths.length > 1 ? `${paths[0]} to ${paths.at(-1)}` : paths[0]));
  const written = [...ranges, flags.layout].filter((path) => path !== undefined);
  const strips = counted(
    puzzles.reduce((sum, { cols }) => sum + cols, 0),
    "strip",
  );
  const aside = unplaced.length > 0 ? `, leaving ${unplaced.length} aside` : "";
  const summary = `Placed ${strips} in ${counted(puzzles.length, "page")}${aside}, verdict ${layout.verdict?.level}`;
  if (flags.json) await writeOutput("-", json);
  else if (!flags.quiet && !written.includes("-")) {
    await writeOutput("-", `${summary}: ${written.join(", ")}\n`);
  }
}

/** Strips that are drawn as they were given keep their depth, and all keep a profile that they share. */
async function drawPage(layout: Layout, files: readonly Opened[], puzzle: number): Promise<Raster> {
  const profiles: Raster["profile"][] = [];
  let isDeep = false;
  const noting = ({ picture, profile, lowBytes }: Raster): Picture => {
    profiles.push(profile);
    isDeep ||= lowBytes !== undefined && !layout.strips;
    return picture;
  };
  const picture = await renderPage(scansOf(files, noting), layout, { puzzle });
  const lowScans = scansOf(files, (raster) => raster.lowBytes ?? raster.picture);
  const [profile] = profiles;
  const isShared = profile && profiles.every((other) => other && Buffer.compare(other, profile) === 0);
  return {
    picture,
    lowBytes: isDeep ? await renderPage(lowScans, layout, { puzzle }) : undefined,
    profile: isShared ? profile : undefined,
  };
}
