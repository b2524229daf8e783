// Where a word in Latin, Greek or Cyrillic letters may take a hyphen. Browsers may have no
// dictionary and a deck need not name its language, so this goes by spelling alone.

/** How likely a break is to mislead. A seam is where two words of a compound seem to meet. */
const COST = { seam: 3, cluster: 5, plain: 7, doubtful: 12 };
const FEWEST_LETTERS = 3;

const VOWELS = "aeiouyæœøıəαεηιουωаеиоуыэюяіє";
const BETWEEN_VOWELS = new RegExp(`(?<=[${VOWELS}])[^${VOWELS}]+(?=[${VOWELS}])`, "g");
/** The consonants that can start a syllable together, or else the last one. */
const ONSET = new RegExp(
  `(${[
    "sch[lmnrw]?|[cpt]hr|[cgpstz]h|ck|[crs]z|[bcfgkp][lr]|[dt]r",
    "στρ?|σ[κπχ]|μπ|ντ|γκ|[βγθκπφχ][λρ]|[δτ]ρ",
    "ст[вр]?|[бгкп][лр]|[дт]р|.[ьъ]?",
  ].join("|")})$`,
);
/** German makes the longest compounds, and these show where their parts end and begin. */
const ENDING = /(ung|heit|keit|schaft|tion|itat|fahrt|geburt|arbeit|tag)s(?!ch)/g;
const PREFIX = /^(ver|vor|be|ge)/;

/**
 * Takes a word's graphemes, and gives the cost of a hyphen before each one that can follow a
 * hyphen.
 */
export function syllableBreaks(letters: string[]): Map<number, number> {
  const word = letters.map(bare).join("");
  const seams = [...word.matchAll(ENDING)].map((found) => found.index + found[0].length);
  const breaks = new Map(seams.map((seam) => [seam, COST.seam]));
  for (const { 0: cluster, index } of word.matchAll(BETWEEN_VOWELS)) {
    const end = index + cluster.length;
    if (seams.some((seam) => index <= seam && seam <= end)) continue;
    const at = index + cluster.search(ONSET);
    // The s may belong to either side, as in Haupt-stadt and Amts-tag.
    if (/.s[pt]r?$/.test(cluster)) breaks.set(at, COST.doubtful);
    else if (at > index && PREFIX.test(word.slice(at))) breaks.set(at, COST.seam);
    else if (cluster.length > 3) breaks.set(at, COST.seam);
    else breaks.set(at, at > index ? COST.cluster : COST.plain);
  }
  return new Map([...breaks].filter(([at]) => Math.min(at, word.length - at) >= FEWEST_LETTERS));
}

/** A letter in lower case, without its accents. */
function bare(letter: string) {
  // The short i is a consonant that closes a syllable, as the soft sign does.
  return /й/i.test(letter) ? "ь" : letter.toLowerCase().normalize("NFD")[0];
}
