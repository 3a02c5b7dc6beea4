import type { ImportNotice } from '../settings';
import { list } from '../wording';
import { cleanLabel } from './spellings';

function cleanName(cell: string): string {
  return cleanLabel(cell).replace(/\s+/g, ' ');
}

/** Makes names present and distinct, never taking a name that the file itself uses. */
export function distinctNames(cells: string[]): { names: string[]; notices: ImportNotice[] } {
  const given = cells.map(cleanName);
  const taken = new Set(given);
  const seen = new Set<string>();
  const renamed: string[] = [];
  const names = given.map((name, j) => {
    const repeated = seen.has(name);
    seen.add(name);
    if (name && !repeated) return name;
    let suffix = name ? 2 : j + 1;
    while (taken.has(`${name || 'column'}_${suffix}`)) suffix++;
    const fresh = `${name || 'column'}_${suffix}`;
    taken.add(fresh);
    if (name) renamed.push(`the repeat of ${name} in column ${j + 1} is now ${fresh}`);
    return fresh;
  });
  const message = `Some columns share a name: ${list(renamed, 4)}.`;
  return { names, notices: renamed.length > 0 ? [{ code: 'duplicate-names', message }] : [] };
}
