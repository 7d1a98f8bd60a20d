// Finds and ranks topics and blocks in the search index that `web/search.py` writes.
{
  const MOST_RESULTS = 30;
  const SNIPPET = 80;
  // Besides marks: the final sigma, and the l and o that have a stroke, which no accent makes.
  const PLAIN = {
    "’": "'",
    "‘": "'",
    "−": "-",
    "–": "-",
    "\u03c2": "\u03c3",
    "\u0142": "l",
    "\xf8": "o",
  };

  // Without case or accents. It keeps the text's length, so a place in one is a place in both.
  const fold = (text) =>
    text
      .replaceAll("\u0130", "i")
      .toLowerCase()
      .replace(/[^\0-~]/g, (letter) => {
        const [base, accent] = letter.normalize("NFD");
        return PLAIN[letter] ?? (/[\u0300-\u036f]/.test(accent) ? base : letter);
      });

  const prepare = (index) =>
    index.flatMap(([topic, topicTitle, , topicText, blocks]) => {
      const entry = (block, title, names, text) => {
        const fields = [title, names, text, topicTitle].map(fold);
        return { topic, topicTitle, block, title, names, text, fields };
      };
      const entries = blocks.map((block) => entry(...block));
      // A topic that is only a like-named block would be found twice.
      const same = blocks.length === 1 && blocks[0][1] === topicTitle && !topicText;
      return same ? entries : [...entries, entry("", topicTitle, "", topicText)];
    });

  const startsWord = (text, at) => at === 0 || !/[\p{L}\p{N}]/u.test(text[at - 1]);

  // Where a term stands in a text: at the start of a word if it ever does. -1 if it is not there.
  const place = (text, term) => {
    const first = text.indexOf(term);
    for (let at = first; at >= 0; at = text.indexOf(term, at + 1))
      if (startsWord(text, at)) return at;
    return first;
  };

  // A title counts for more than a result's name, and that for more than text or the topic.
  const WEIGHTS = [24, 12, 6, 1];
  const worth = (fields, term) =>
    Math.max(
      ...fields.map((text, n) => {
        const at = place(text, term);
        return at < 0 ? 0 : WEIGHTS[n] / (startsWord(text, at) ? 1 : 5);
      }),
    );

  const score = ({ fields }, terms) => {
    const worths = terms.map((term) => worth(fields, term));
    if (worths.includes(0)) return 0;
    const phrase = terms.join(" ");
    const bonus = fields[0] === phrase ? 50 : fields[0].startsWith(phrase) ? 5 : 0;
    return worths.reduce((a, b) => a + b) + worth(fields, phrase) + bonus;
  };

  // Some words from around the first match that the title doesn't show.
  const snippet = ({ names, text, fields }, terms) => {
    const term = terms.find((each) => !fields[0].includes(each));
    const inNames = term ? worth([fields[1]], term) >= worth([fields[2]], term) : !text;
    const words = inNames ? names : text;
    const at = term ? place(fields[inNames ? 1 : 2], term) : 0;
    const space = words.indexOf(" ", at - 30) + 1;
    const start = at <= 30 ? 0 : space && space <= at ? space : at;
    const gap = words.slice(start + SNIPPET, start + SNIPPET + 15).indexOf(" ");
    const end = start + SNIPPET + (gap < 0 ? 15 : gap);
    return (start ? "…" : "") + words.slice(start, end) + (end < words.length ? "…" : "");
  };

  const termsOf = (query) => fold(query.normalize()).split(/\s+/).filter(Boolean);

  const find = (entries, terms) =>
    entries
      .map((entry) => [score(entry, terms), entry])
      .filter(([points]) => points > 0)
      .sort((a, b) => b[0] - a[0])
      .slice(0, MOST_RESULTS)
      .map(([, entry]) => ({ ...entry, snippet: snippet(entry, terms) }));

  refsheet.finder = { fold, place, prepare, termsOf, find };
}
