/** Each line with its end. The last has none. */
function split(text: string): [line: string, end: string][] {
  const parts = text.split(/(\r\n?|\n)/);
  return Array.from({ length: (parts.length + 1) / 2 }, (_, index) => [parts[2 * index] ?? '', parts[2 * index + 1] ?? '']);
}

/**
 * The editor holds lines with no ends. This joins them as `old` did. A file that was put together from several has ends
 * of several kinds: there each line that stays keeps its own, and a new one takes that of the line above.
 */
export function withLineEndsOf(old: string, lines: string[]): string {
  const before = split(old);
  let same = 0;
  while (same < lines.length && lines[same] === before[same]?.[0]) ++same;
  let tail = 0;
  while (same + tail < Math.min(lines.length, before.length) && lines.at(-1 - tail) === before.at(-1 - tail)?.[0]) ++tail;

  // Between the first change and the last, a line is known by its words and those above it, or else by its own alone.
  const keysOf = (above = '', line = ''): string[] => [`${above}\n${line}`, ...(line === '' ? [] : [line])];
  const ends = new Map<string, string[]>();
  for (let index = before.length - tail - 1; index >= same; --index) {
    const [line, end = ''] = before[index] ?? [];
    for (const key of keysOf(before[index - 1]?.[0], line)) {
      if (!ends.has(key)) ends.set(key, []);
      ends.get(key)?.push(end);
    }
  }

  let last = /\r\n?|\n/.exec(old)?.[0] ?? '\n';
  const endOf = (line: string, index: number): string => {
    const kept = index < same ? before[index] : index >= lines.length - tail ? before.at(index - lines.length) : undefined;
    const own = kept?.[1] ?? keysOf(lines[index - 1], line).map((key) => ends.get(key)?.pop()).find(Boolean);
    return own === undefined || own === '' ? last : (last = own);
  };
  return lines.map((line, index) => (index < lines.length - 1 ? line + endOf(line, index) : line)).join('');
}
