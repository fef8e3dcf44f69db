// Finds patterns by words. A word of the query must be a word of the pattern's, or the start of one. A number, a speed or a rule must match whole.

/** Unicode does not take these letters apart. */
const UNCOMBINED = { "ł": "l", "ø": "o", "đ": "d", "ß": "ss" };

/** Lower case, with no accents and no apostrophes, whether straight or curly. */
function plain(text) {
  return text.normalize("NFKD").replace(/[\p{M}'‘’ʼ`]/gu, "").toLowerCase().replace(/[łøđß]/g, letter => UNCOMBINED[letter]);
}

/** A rule, a speed or an apgcode is one word. */
function wordsOf(text) {
  return plain(text).match(/[\p{L}\p{N}]+(?:[/_][\p{L}\p{N}]+)*/gu) ?? [];
}

/** The words of a pattern, from those that say the most about it to those that say the least. */
function indexOf(pattern) {
  const withParts = text => [...wordsOf(text), ...wordsOf(text.replace(/[/_]/g, " "))];
  return pattern.index ??= {
    title: wordsOf(pattern.title).join(" "),
    name: withParts([pattern.title, ...pattern.aliases].join(" ")),
    facts: wordsOf([pattern.author, pattern.sort, pattern.synthesis && `${pattern.gliders} glider synthesis`, pattern.fate, pattern.speed, pattern.rule, pattern.apgcode].join(" ")),
    rest: withParts([...pattern.files, ...pattern.objects].join(" ")),
  };
}

/** "period 3" and "p3" ask for a period, and are no words. */
function parseQuery(text) {
  const phrase = /(?<![\p{L}\p{N}_])(?:period[\s-]*|p)(\d+)(?![\p{L}\p{N}_])/u;
  const query = plain(text);
  return { whole: wordsOf(query).join(" "), period: query.match(phrase)?.[1], words: wordsOf(query.replace(phrase, " ")) };
}

/** The lower, the better the match. It is Infinity if there is none. */
function rankOf(pattern, query) {
  const index = indexOf(pattern);
  const has = (words, wanted) => words.some(word => word === wanted || (!/^\d+$|\//.test(wanted) && word.startsWith(wanted)));
  const allIn = (...lists) => query.words.every(wanted => lists.some(words => has(words, wanted)));
  if (index.title === query.whole) {
    return 0;
  }
  if (query.period && query.period !== (pattern.ownPeriod || parseQuery(pattern.title).period)) {
    return Infinity;
  }
  const matches = [
    query.words.every(wanted => index.name.includes(wanted)),
    allIn(index.name),
    allIn(index.name, index.facts),
    allIn(index.name, index.facts, index.rest),
  ];
  return matches.indexOf(true) + 1 || Infinity;
}

/** Patterns that match equally well keep their order. */
function search(patterns, text) {
  const query = parseQuery(text);
  return query.whole === ""
    ? patterns
    : patterns
        .map(pattern => ({ pattern, rank: rankOf(pattern, query) }))
        .filter(found => found.rank < Infinity)
        .sort((a, b) => a.rank - b.rank)
        .map(found => found.pattern);
}
