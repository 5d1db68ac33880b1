/** Tried in this order. AVIF and HEIC share a container, whose `ftyp` box lists brands of four letters. */
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8[79]a/,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  AVIF: /^.{4}ftyp(.{4})*?avi[fs]/s,
  HEIC: /^.{4}ftyp(.{4})*?he(i[cxms]|v[cxms])/s,
  // The header's size, from OS/2's 12 to Windows' 124.
  BMP: /^BM.{12}[\f-|]\0\0\0/s,
  Netpbm: /^P[1-6](#|\s+[#\d])/,
  "JPEG XL": /^(\xff\n|.{4}JXL )/s,
  "JPEG 2000": /^.{4}jP {2}/s,
  PDF: /^%PDF-/,
  ZIP: /^PK(\cC\cD|\cE\cF)/,
};

export type FormatName = keyof typeof SIGNATURES;

/** Tells a file's format by its first 64 bytes. */
export function formatOf(head: Uint8Array): FormatName | undefined {
  const text = String.fromCharCode(...head.subarray(0, 64));
  return (Object.keys(SIGNATURES) as FormatName[]).find((name) => SIGNATURES[name].test(text));
}
