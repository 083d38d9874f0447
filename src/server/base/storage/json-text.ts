/** The JSON of an object, with more fields whose values are JSON already. Large ones are thus sent unread. */
export function withJsonText(plain: object, texts: Readonly<Record<string, string>>): string {
  const fields = Object.entries(texts).map(([name, text]) => `${JSON.stringify(name)}:${text}`);
  return `{${[JSON.stringify(plain).slice(1, -1), ...fields].filter(Boolean).join()}}`;
}
