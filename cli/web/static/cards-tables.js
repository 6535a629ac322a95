// Reading and writing the tables of a pack file by dotted keys.

export const isTable = (value) => value?.constructor === Object;
export const element = (name, properties) => Object.assign(document.createElement(name), properties);

/** A number where it is one. Anything else goes to the check as it was typed. */
export const numberIn = (typed) => (/^\s*\d{1,9}\s*$/.test(typed.normalize("NFKC")) ? Number(typed.normalize("NFKC")) : typed.trim());

// A name or a text is one string, which counts as English, or a table by language.
const asTable = (value) => (typeof value === "string" ? { en: value } : isTable(value) ? value : {});
const languageIn = (texts) => [document.documentElement.lang, ...Object.keys(texts)].find((code) => code in texts);

export function get(table, key) {
  const value = key.split(".").reduce((inner, part) => asTable(inner)[part], table);
  return isTable(value) ? value[languageIn(value)] : value;
}

/** An empty value removes the key, and any table that it leaves empty. */
export function set(table, key, value) {
  const [first, ...rest] = key.split(".");
  if (!rest.length && isTable(table[first])) rest.push(languageIn(table[first]) ?? "en");
  if (rest.length) set((table[first] = asTable(table[first])), rest.join("."), value);
  else table[first] = value;
  if (table[first] === "" || (isTable(table[first]) && !Object.keys(table[first]).length)) delete table[first];
}
