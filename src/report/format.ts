// The one number formatter. It keeps significant digits, so 0.0000534 never prints as 0.000.

import { count, raised } from '../table/wording';

const WITHHELD = '—';

/** Three significant digits below 1 and four from there on, unless `digits` is given. */
export function formatNumber(value: number, digits: number = Math.abs(value) < 0.9995 ? 3 : 4): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? WITHHELD : `${value < 0 ? '−' : ''}∞`;
  if (value === 0) return '0';
  const sign = value < 0 ? '−' : '';
  const [mantissa, power] = Math.abs(value)
    .toExponential(digits - 1)
    .split('e');
  const exponent = Number(power);
  if (exponent < -6 || exponent >= 12) return `${sign}${mantissa} × 10${raised(String(exponent))}`;
  const [whole, fraction] = Math.abs(value)
    .toFixed(Math.max(0, digits - 1 - exponent))
    .split('.');
  return sign + formatCount(Number(whole)) + (fraction ? `.${fraction}` : '');
}

/** For values in running text: without trailing zeros. */
export function formatShort(value: number, digits = 4): string {
  return formatNumber(value, digits)
    .replace(/(\.\d*?)0+(?= |$)/, '$1')
    .replace(/\.(?= |$)/, '');
}

export function formatCount(value: number): string {
  return Number.isNaN(value) ? WITHHELD : count(value, '', '').replace('-', '−');
}

export function formatP(p: number): string {
  if (Number.isNaN(p)) return WITHHELD;
  return p < 0.001 ? '< 0.001' : p.toFixed(3);
}

/** "p = 0.032" or "p < 0.001" */
export function pPhrase(p: number): string {
  return `p ${p < 0.001 ? '' : '= '}${formatP(p)}`;
}

export function formatPercent(share: number): string {
  return `${formatNumber(100 * share, 3)} %`;
}

export function formatLevel(level: number): string {
  return `${formatShort(100 * level, 6)} %`;
}

export function stars(p: number): string {
  return '*'.repeat([0.1, 0.05, 0.01].filter((threshold) => p < threshold).length);
}

export function formatCorrelation(r: number, decimals = 2): string {
  return Number.isNaN(r) ? '' : Number(r.toFixed(decimals)).toFixed(decimals).replace('-', '−');
}

/** Keeps "95 %" and "p < 0.001" from breaking across lines. */
export function unbroken(text: string): string {
  return text.replace(/ %|(?:\* )?\bp [=<] /g, (phrase) => phrase.replaceAll(' ', '\u00a0'));
}
