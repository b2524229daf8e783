// Matches a language tag to a site's languages, as language_tags.py does in the generator.

/** The tag that best serves someone who asks for `wish`, if any does. */
export function closestLanguage(wish: string, tags: string[]) {
  if (tags.includes(wish)) return wish;
  const asked = parse(wish);
  if (!asked) return undefined;
  const wanted = asked.maximize();
  const offered = tags.flatMap((tag) => {
    const given = parse(tag);
    return given?.language === asked.language ? { tag, given, likely: given.maximize() } : [];
  });
  const readable = offered.filter(({ likely }) => likely.script === wanted.script);
  const best =
    readable.find(({ given }) => given.baseName === asked.baseName) ??
    readable.find(({ likely }) => likely.region === wanted.region) ??
    readable.find(({ given }) => !given.region) ??
    readable[0] ??
    // A bare language, such as zh, also stands in for its other scripts.
    offered.find(({ tag }) => !tag.includes("-"));
  return best?.tag;
}

/** `Intl.Locale` replaces old codes, such as iw, and throws if the tag is malformed. */
function parse(tag: string) {
  try {
    // Norwegian is nearly always written as Bokmål, and browsers use either code for it.
    return new Intl.Locale(tag.replaceAll("_", "-").replace(/^nb\b/i, "no"));
  } catch {
    return undefined;
  }
}
