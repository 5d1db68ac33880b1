/**
 * A decoder for text that starts with these bytes, or `undefined` if they are not text. Excel and PowerShell write
 * UTF-16; other encodings differ from UTF-8 only in titles and comments.
 */
export function decoderFor(start: Buffer): InstanceType<typeof TextDecoder> | undefined {
  const isLittleEndian = start.toString("hex", 0, 2) === "fffe" || (start[1] === 0 && start[3] === 0);
  const encoding = isLittleEndian ? "utf-16le" : start.toString("hex", 0, 2) === "feff" ? "utf-16be" : "utf-8";
  const isText = !new TextDecoder(encoding).decode(start.subarray(0, 1024)).includes("\0");
  return isText ? new TextDecoder(encoding) : undefined;
}
