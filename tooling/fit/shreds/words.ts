// Text that means nothing, but has the letters, word lengths and punctuation of real writing.
import type { Draws } from "./draws.js";

const split = (text: string): string[] => text.split(/\s+/);

const ENGLISH = split(`the the the the of of of and and to to in in a a is that for it as with was on be by at this
  have from or an they which you we will not are has all any shall been their would there other more such may than
  company agreement information between following number report should through under within however because during
  system program public service question development government required provided including general business water
  project research results period annual office letter please thank very work year each first make right high only
  analysis quality management meeting subject property payment example figure table value method about after before`);
const ROMANCE = split(`de de de de a a o e e que que do da em um para com uma os no se na por mais as dos como ao el la
  la en los del las un y le les des et du pour dans il di che per não são também está é à través según être
  sistema processo trabalho forma parte sobre entre quando pode cada tempo grande primeiro exemplo documento
  informação relação produção condições público análise número período empresa qualidade desenvolvimento
  gobierno nacional después siempre trabajo desarrollo ciudad mismo général toujours plusieurs questo della anche`);
const GERMAN = split(`der die und in den von zu das mit sich des auf für ist im dem nicht ein eine als auch es an werden
  aus er hat dass sie nach wird bei einer um am sind noch wie über Jahr Zeit Arbeit Beispiel Entwicklung zwischen
  können müssen Gesellschaft Vertrag Rechnung möglich wichtig Frage Prozent het een van zijn och att jag się jest`);
const LATIN_SOUNDS = [
  split("b c c d d f g h j k l l m m n n p p qu r r s s t t t v w x z st pr tr ch"),
  [..."aaaeeeeiiiooouy"],
];
const CYRILLIC_SOUNDS = [[..."бвгджзклмнпрстфхчш"], [..."аеиоуыя"]];
/** The first and last letters of Chinese, Greek, Hebrew, Arabic, Devanagari and Thai. */
const SCRIPTS = [
  [0x4e00, 0x7fff],
  [0x4e00, 0x7fff],
  [0x3b1, 0x3c9],
  [0x5d0, 0x5ea],
  [0x627, 0x63a],
  [0x905, 0x939],
  [0xe01, 0xe2e],
];

/** A function that gives the next word of one made-up document. */
export function wordSource({ chance, pick, whole }: Draws): () => string {
  if (chance(0.06)) {
    const [first, last] = pick(SCRIPTS);
    return () => String.fromCodePoint(...Array.from({ length: whole(2, 8) }, () => whole(first, last)));
  }
  const [consonants, vowels] = chance(0.03) ? CYRILLIC_SOUNDS : LATIN_SOUNDS;
  const common = vowels === LATIN_SOUNDS[1] ? pick([ENGLISH, ENGLISH, ENGLISH, ROMANCE, ROMANCE, GERMAN]) : undefined;
  const syllable = (): string => pick(consonants) + pick(vowels) + (chance(0.3) ? pick(consonants)[0] : "");
  const invented = (): string => Array.from({ length: whole(1, 4) }, syllable).join("");
  return () => {
    if (chance(0.03)) return `${pick(["", "", "$", "(", "1.", "20"])}${whole(0, 10 ** whole(1, 4))}`;
    let word = common && chance(0.75) ? pick(common) : invented();
    if (chance(0.12)) word = word[0].toUpperCase() + word.slice(1);
    if (chance(0.015)) word = word.toUpperCase();
    return chance(0.12) ? word + pick([...",,,,....;:)-"]) : word;
  };
}
