// What a client says, in the user's language. As in the server, a message's id is its English text.

/** The forms of each message, by language. The build fills this in from core/messages/po. */
declare const CATALOGUES: Partial<Record<string, Partial<Record<string, string[]>>>>;

type Values = Record<string, string | number>;

/** A catalogue's forms come in this order, less those that its language lacks. */
const pluralOrder: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

let wishes = (): readonly string[] => [];

/** Names where the user's languages come from, best first. */
export function takeLanguagesFrom(source: typeof wishes): void {
  wishes = source;
}

/** The first of them that Arbiter speaks, else English. */
export function language(): string {
  const wanted = wishes().map((tag) => tag.replace(/-.*/, ''));
  return wanted.find((name) => name === 'en' || Object.hasOwn(CATALOGUES, name)) ?? 'en';
}

function fill(pattern: string, values: Values): string {
  return pattern.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

export function msg(id: string, values: Values = {}): string {
  return fill(CATALOGUES[language()]?.[id]?.[0] ?? id, values);
}

/** One message as each language has it. */
export function inEachLanguage(id: string): [language: string, words: string][] {
  return ['en', ...Object.keys(CATALOGUES)].map((name) => [name, CATALOGUES[name]?.[id]?.[0] ?? id]);
}

/** The form for `count`, which also fills `{count}`. */
export function plural(count: number, id: string, pluralId: string, values: Values = {}): string {
  const spoken = language();
  const rules = new Intl.PluralRules(spoken);
  const { pluralCategories } = rules.resolvedOptions();
  const form = pluralOrder.filter((category) => pluralCategories.includes(category)).indexOf(rules.select(count));
  const pattern = CATALOGUES[spoken]?.[id]?.[form] ?? (count === 1 ? id : pluralId);
  return fill(pattern, { ...values, count: count.toLocaleString(spoken) });
}
