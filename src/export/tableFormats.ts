// A ResultTable as text in other languages. Each format only lays out and escapes.

import { flatCells, isNumeric, textOf, type Cell, type ResultTable } from '../report/resultTable';
import { texOfNumber } from '../report/tex';
import { SUPERSCRIPTS } from '../table/wording';
import { inert } from './inert';

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

/** Spreadsheets read a hyphen as a minus, and "(0.52)" as negative unless it is marked as text. */
function pasted(cell: Cell): string {
  return typeof cell === 'string' ? inert(oneLine(cell)) : textOf(cell).replace('−', '-');
}

export function toTabSeparated(table: ResultTable): string {
  const quoted = (text: string): string => (text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text);
  return [table.columns, ...table.rows.map(flatCells), ...table.notes.map((note) => [note])]
    .map((cells) => cells.map(pasted).map(quoted).join('\t'))
    .join('\n');
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** With inline styles, the only kind that survives a paste into Word, Google Docs and Excel. */
export function toHtml(table: ResultTable): string {
  const rule = (side: string): string => `border-${side}:1px solid #000;`;
  const line = (cells: Cell[], tag: string, rules: string): string => {
    const html = cells.map((cell, j) => {
      const asText = typeof cell === 'string' || cell.bracketed ? "mso-number-format:'\\@';" : '';
      return `<${tag} style="padding:2px 8px;text-align:${isNumeric(table, j) ? 'right' : 'left'};${asText}${rules}">${escapeHtml(pasted(cell))}</${tag}>`;
    });
    return `<tr>${html.join('')}</tr>`;
  };
  const body = table.rows.map((row, i) =>
    line(
      flatCells(row),
      'td',
      (row.role === 'section' ? rule('top') : '') + (i === table.rows.length - 1 ? rule('bottom') : ''),
    ),
  );
  const head = line(table.columns, 'th', rule('top') + rule('bottom'));
  return `<meta charset="utf-8"><table cellpadding="4" style="border-collapse:collapse"><thead>${head}</thead><tbody>${body.join('')}</tbody></table><p>${escapeHtml(inert(table.notes.join(' ')))}</p>`;
}

export function toMarkdown(table: ResultTable): string {
  const escape = (cell: Cell): string => oneLine(textOf(cell)).replace(/[\\`*_[\]<>|&$~#!]/g, '\\$&');
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const alignments = table.columns.map((_, j) => (isNumeric(table, j) ? '---:' : ':---'));
  return [
    `**${escape(table.title)}**`,
    '',
    line(table.columns.map(escape)),
    line(alignments),
    ...table.rows.map((row) => line(flatCells(row).map(escape))),
    '',
    escape(table.notes.join(' ')),
    '',
  ].join('\n');
}

/** What LaTeX would take as markup, and the symbols in our own labels that pdfLaTeX does not know. */
const LATEX_TEXT: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '"': '\\texttt{\\char34}',
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
  '-': '-{}',
  '−': '$-$',
  '×': '$\\times$',
  '√': '$\\surd$',
  χ: '$\\chi$',
  '∞': '$\\infty$',
  '₁': '\\textsubscript{1}',
  '₂': '\\textsubscript{2}',
};

function latexText(text: string): string {
  const escaped = oneLine(text).replace(
    /[\\~^<>|`"[\]*−×√χ∞₁₂#$%&_{}]|-(?=-)/g,
    (character) => LATEX_TEXT[character] ?? `\\${character}`,
  );
  return escaped.replace(SUPERSCRIPTS, (power) => `$${texOfNumber(power)}$`);
}

function latexCell(cell: Cell): string {
  if (typeof cell === 'string') return latexText(cell);
  return `$${texOfNumber(textOf({ ...cell, stars: undefined }))}${cell.stars ? `^{${cell.stars}}` : ''}$`;
}

export function toLatex(table: ResultTable): string {
  const line = (cells: Cell[]): string => `    ${cells.map(latexCell).join(' & ')} \\\\`;
  return [
    '% Needs \\usepackage{booktabs}',
    '\\begin{table}[ht]',
    '  \\centering',
    `  \\caption{${latexText(table.title)}}`,
    `  \\begin{tabular}{${table.columns.map((_, j) => (isNumeric(table, j) ? 'r' : 'l')).join('')}}`,
    '    \\toprule',
    line(table.columns),
    '    \\midrule',
    ...table.rows.flatMap((row) => [...(row.role === 'section' ? ['    \\midrule'] : []), line(flatCells(row))]),
    '    \\bottomrule',
    '  \\end{tabular}',
    `  \\par\\smallskip{\\footnotesize ${latexText(table.notes.join(' '))}}`,
    '\\end{table}',
    '',
  ].join('\n');
}
