// Finds the device's own voice for a language. A remote voice would send the words to a server.

/**
 * How many milliseconds to wait for voices. Browsers list them late, and may not say if there are
 * none.
 */
const LISTED_WITHIN = 1500;
/** Apple lists its robotic and joke voices before its natural ones. */
const NOVELTY = /eloquence|speech\.synthesis\.voice|^(Albert|Bad News|Bahh|Bells|Eddy|Flo)\b/;
/** Tags that name one spoken language in two ways. */
const SPOKEN_AS = new Map([
  ["no", "nb"],
  ["zh-HK", "yue"],
  ["zh-MO", "yue"],
]);

const chosen = new Map<string, SpeechSynthesisVoice | undefined>();
let watching = false;
export let voicesListed = false;

/** Asking for voices starts the system's speech service, so wait for a deck that speaks. */
export function watchVoices(onChange: () => void) {
  if (watching) return;
  watching = true;
  const changed = () => {
    chosen.clear();
    onChange();
  };
  window.speechSynthesis?.addEventListener?.("voiceschanged", changed);
  setTimeout(() => {
    voicesListed = true;
    changed();
  }, LISTED_WITHIN);
}

export function voiceFor(tag: string) {
  if (!chosen.has(tag)) chosen.set(tag, bestVoice(tag));
  return chosen.get(tag);
}

function bestVoice(tag: string) {
  const wanted = localeOf(tag);
  if (!wanted) return undefined;
  const local = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const tags = new Set(local.map(({ lang }) => lang));
  const locales = new Map([...tags].map((lang) => [lang, localeOf(lang)]));
  const merit = (voice: SpeechSynthesisVoice) =>
    8 * Number(locales.get(voice.lang)?.script === wanted.script) +
    4 * Number(locales.get(voice.lang)?.region === wanted.region) +
    2 * Number(voice.default === true) +
    Number(!NOVELTY.test(voice.voiceURI));
  return local
    .filter(({ lang }) => locales.get(lang)?.language === wanted.language)
    .sort((one, other) => merit(other) - merit(one))[0];
}

/** Parses a tag and adds its likely script and region, so that "es" prefers Spain's voice. */
function localeOf(tag: string) {
  try {
    // Android writes tags such as "zh_CN_#Hans".
    const plain = tag.replace(/_?#.*/, "").replaceAll("_", "-");
    const { language, script, region } = new Intl.Locale(plain).maximize();
    const spoken = SPOKEN_AS.get(`${language}-${region}`) ?? SPOKEN_AS.get(language);
    return { language: spoken ?? language, script, region };
  } catch {
    return undefined;
  }
}
