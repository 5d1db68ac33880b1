// All that the Sudoku screen says, in both languages.
import { computed, signal } from "@preact/signals";
import type { SudokuErrorCode } from "@puzzlewerk/sudoku";
import { BREAKDOWN, sentenceOf } from "../ui/job.js";
import { withStorage } from "../ui/storage.js";

const LANGUAGE_KEY = "puzzlewerk.language";

const en = {
  title: "Sudoku that explains itself",
  lead: "Ask for a nudge, the technique, or the whole argument drawn on the grid.",
  language: "Language",
  drop: "Drop to open",
  game: "Game",
  grid: "Sudoku grid",
  cell: (row: number, column: number): string => `Row ${row}, column ${column}`,
  given: "given",
  marks: "marks",
  empty: "empty",
  wrong: "wrong",
  pencil: "Pencil",
  erase: "Erase",
  undoRedo: ["Undo", "Redo"],
  keys: "Type to write, with Shift for a pencil mark. Arrows move, and Ctrl+Z undoes.",
  letters: "A is 10, B is 11, and so on.",
  refusedMark: (mark: number): string => `A ${mark} that you wrote rules this mark out.`,
  help: "Help",
  hints: ["Hint", "Which technique?", "Show the step", "Make the move"],
  thinking: "Thinking…",
  solved: "Solved. Well done!",
  clean: "No mistakes so far.",
  stuck: "None of the techniques gets further from here.",
  end: "That is the solution.",
  findMistakes: "Find mistakes",
  fillMarks: "Fill in marks",
  stepThrough: "Step through the solution",
  back: "Back to my game",
  step: "Step",
  stepArrows: ["Previous step", "Next step"],
  of: (one: number, all: number): string => `${one} of ${all}`,
  theEnd: "the end",
  playOn: "Play on from here",
  thisPuzzle: "This puzzle",
  rated: (rating: number): string => `rated ${rating.toFixed(1)}`,
  rating: "Rating…",
  adapted: "This rating compares only with puzzles of the same size and rules.",
  anyLevel: "Any",
  notFound: "No puzzle of this level, size and rules was found. Choose another level, or any.",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", master: "Master", extreme: "Extreme" },
  copyLink: "Copy link",
  copied: "The link to this puzzle is copied.",
  copyByHand: "Copy the link from the address bar: it holds this puzzle.",
  printBlank: "Print blank",
  printGame: "Print my game",
  restart: "Restart",
  correct: "Correct the givens",
  another: "Another puzzle",
  level: "Level",
  size: "Size",
  rules: "Rules",
  kinds: { classic: "Classic", diagonal: "Diagonal", irregular: "Irregular", killer: "Killer" },
  generate: "Generate",
  fetching: "Getting the puzzle ready…",
  cancel: "Cancel",
  typeIt: "Type it in",
  openFile: "Open a file",
  paste: "Paste a puzzle",
  pasteHere: "Or paste a puzzle or a link here",
  puzzle: "Puzzle",
  puzzleArrows: ["Previous puzzle", "Next puzzle"],
  typeTitle: "Type a puzzle",
  typeHow: "Enter the given digits, row by row. A space or a 0 skips a cell.",
  startPlaying: "Start playing",
  recent: "Recent games",
  showAll: "Show all games",
  filled: (filled: number, all: number): string => `${filled} of ${all} filled`,
  typed: (givens: number): string => `Being typed, ${givens} given`,
  unsaved: "This browser is not saving your game: its storage is off or full. Keep this tab open.",
  cutLink: "This link is cut off or damaged. Ask for the whole link again. Your own games are untouched.",
  newerLink: "This link was made by a newer version of the page. Reload, and try it again.",
};

const de: typeof en = {
  title: "Sudoku, das sich selbst erklärt",
  lead: "Hol dir einen Wink, die Technik oder die ganze Begründung, ins Gitter gezeichnet.",
  language: "Sprache",
  drop: "Zum Öffnen ablegen",
  game: "Spiel",
  grid: "Sudoku-Gitter",
  cell: (row, column) => `Zeile ${row}, Spalte ${column}`,
  given: "vorgegeben",
  marks: "Kandidaten",
  empty: "leer",
  wrong: "falsch",
  pencil: "Bleistift",
  erase: "Löschen",
  undoRedo: ["Rückgängig", "Wiederholen"],
  keys: "Tippen schreibt, mit Umschalt als Kandidat. Pfeile bewegen, Strg+Z macht rückgängig.",
  letters: "A ist 10, B ist 11 und so weiter.",
  refusedMark: (mark) => `Eine ${mark}, die du eingetragen hast, schließt diesen Kandidaten aus.`,
  help: "Hilfe",
  hints: ["Tipp", "Welche Technik?", "Schritt zeigen", "Zug ausführen"],
  thinking: "Einen Moment…",
  solved: "Gelöst. Gut gemacht!",
  clean: "Bisher keine Fehler.",
  stuck: "Von hier aus hilft keine der Techniken weiter.",
  end: "Das ist die Lösung.",
  findMistakes: "Fehler suchen",
  fillMarks: "Alle Kandidaten",
  stepThrough: "Lösung Schritt für Schritt",
  back: "Zurück zu meinem Spiel",
  step: "Schritt",
  stepArrows: ["Voriger Schritt", "Nächster Schritt"],
  of: (one, all) => `${one} von ${all}`,
  theEnd: "Ende",
  playOn: "Von hier weiterspielen",
  thisPuzzle: "Dieses Rätsel",
  rated: (rating) => `Wertung ${rating.toFixed(1).replace(".", ",")}`,
  rating: "Wird bewertet…",
  adapted: "Die Wertung ist nur mit Rätseln gleicher Größe und Regeln vergleichbar.",
  anyLevel: "Beliebig",
  notFound: "Kein Rätsel dieser Stufe, Größe und Regeln gefunden. Wähle eine andere Stufe oder eine beliebige.",
  levels: { easy: "Leicht", medium: "Mittel", hard: "Schwer", expert: "Experte", master: "Meister", extreme: "Extrem" },
  copyLink: "Link kopieren",
  copied: "Der Link zu diesem Rätsel ist kopiert.",
  copyByHand: "Kopiere den Link aus der Adresszeile: Er enthält dieses Rätsel.",
  printBlank: "Leer drucken",
  printGame: "Spielstand drucken",
  restart: "Neu beginnen",
  correct: "Vorgaben korrigieren",
  another: "Ein anderes Rätsel",
  level: "Stufe",
  size: "Größe",
  rules: "Regeln",
  kinds: { classic: "Klassisch", diagonal: "Diagonal", irregular: "Freiform", killer: "Killer" },
  generate: "Erzeugen",
  fetching: "Das Rätsel wird vorbereitet…",
  cancel: "Abbrechen",
  typeIt: "Eintippen",
  openFile: "Datei öffnen",
  paste: "Rätsel einfügen",
  pasteHere: "Oder Rätsel oder Link hier einfügen",
  puzzle: "Rätsel",
  puzzleArrows: ["Voriges Rätsel", "Nächstes Rätsel"],
  typeTitle: "Rätsel eintippen",
  typeHow: "Gib die Vorgaben zeilenweise ein. Leertaste oder 0 überspringt ein Feld.",
  startPlaying: "Spiel beginnen",
  recent: "Letzte Spiele",
  showAll: "Alle Spiele zeigen",
  filled: (filled, all) => `${filled} von ${all} gefüllt`,
  typed: (givens) => `Wird eingetippt, ${givens} vorgegeben`,
  unsaved: "Dieser Browser sichert dein Spiel nicht: Sein Speicher ist aus oder voll. Lass diesen Tab offen.",
  cutLink:
    "Dieser Link ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal geben. Deine Spiele bleiben erhalten.",
  newerLink: "Dieser Link stammt von einer neueren Fassung der Seite. Lade neu und versuche es noch einmal.",
};

/** The package words its errors in English only. */
const GERMAN_ERRORS: Partial<Record<SudokuErrorCode, string>> = {
  contradiction: "Die Vorgaben widersprechen einander. Suche nach einem Tippfehler.",
  "no-solution": "Dieses Rätsel hat keine Lösung. Suche nach einem Tippfehler.",
  "multiple-solutions": "Dieses Rätsel hat mehr als eine Lösung. Vielleicht fehlt eine Vorgabe.",
};
const GERMAN_BREAKDOWN =
  "Der Browser hat die Arbeit abgebrochen, vielleicht aus Speichermangel oder ohne Verbindung. Nichts ist verloren: Versuche es noch einmal.";

const chosen = withStorage((storage) => storage.getItem(LANGUAGE_KEY)) ?? navigator.language;
export const language = signal<"en" | "de">(chosen.startsWith("de") ? "de" : "en");
export const words = computed(() => ({ en, de })[language.value]);

export function speak(choice: typeof language.value): void {
  language.value = choice;
  withStorage((storage) => storage.setItem(LANGUAGE_KEY, choice));
}

export function errorText(error: unknown): string {
  const { code } = Object(error) as { code?: SudokuErrorCode };
  if (code === "generation-failed") return words.value.notFound;
  const english = sentenceOf(error);
  if (language.value === "en") return english;
  if (english === BREAKDOWN) return GERMAN_BREAKDOWN;
  return code ? (GERMAN_ERRORS[code] ?? `Dieses Rätsel lässt sich nicht öffnen. (${english})`) : english;
}
