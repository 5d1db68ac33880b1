import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Refusal } from "./job.js";

/** Saves a file through the browser. */
export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const MAX_TEXT_MEGABYTES = 5;

/** Reads a text file in UTF-8, or in the UTF-16 that Excel and Notepad write. */
export async function readText(file: File): Promise<string> {
  if (file.size > MAX_TEXT_MEGABYTES * 1e6) throw new Refusal(`“${file.name}” is larger than ${MAX_TEXT_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new Refusal(`“${file.name}” is not a text file`);
  return text;
}

/**
 * Takes files that are dropped or pasted anywhere on the page, and text pasted outside a field.
 * The handlers must keep their identity. Returns whether files are being dragged over the page.
 */
export function useDropAndPaste(onFiles: (files: File[]) => void, onText?: (text: string) => void): boolean {
  const dragging = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      dragging.value = event.type === "dragover";
      if (event.type === "drop") filesOf(event.dataTransfer).then(onFiles);
    };
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      if (!clipboardData || target instanceof HTMLTextAreaElement) return;
      // A spreadsheet puts a picture of the cells beside their text.
      const text = clipboardData.getData("text/plain");
      if (onText && text && !(target instanceof HTMLInputElement && target.type === "number")) onText(text);
      else if (clipboardData.files.length > 0) onFiles([...clipboardData.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, drag, options);
    addEventListener("paste", paste, options);
    return () => listening.abort();
  }, [onFiles, onText, dragging]);
  return dragging.value;
}

/** The dropped files, with those in dropped folders. */
async function filesOf(transfer: DataTransfer): Promise<File[]> {
  const files = [...transfer.files];
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return files;
  return (await Promise.all(entries.map(filesIn)).catch(() => [files])).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
