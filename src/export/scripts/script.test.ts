// That the R and Python scripts give the right numbers is shown by running them, in proof/.

import { expect, test } from 'vitest';
import { open, PANEL, specOf } from '../../../fixtures/models';
import { ODD_MODEL, oddWorkspace } from '../../../fixtures/oddNames';
import { identifierSource } from './identifiers';
import { writeScript, writeScriptData } from './script';

const odd = specOf(ODD_MODEL.formula, ODD_MODEL);

test.each(['R', 'Python', 'Stata'])(
  'names reach %s only in comments, and never as a spreadsheet formula',
  async (language) => {
    const code = writeScript(oddWorkspace, odd, language, 'data.csv').replace(/^[#*] .*/gm, '');
    expect(code).not.toMatch(/stop\(|quit\(/);
    expect(await (await writeScriptData(oddWorkspace, odd, language)).text()).not.toMatch(/(^|,)"?=/m);
  },
);

test('Stata finds no macro or comment mark in names and labels', () => {
  const filter = ODD_MODEL.filter.replace('"<b>x</b>"', '"`its` $a /* //"');
  expect(writeScript(oddWorkspace, { ...odd, filter }, 'Stata', 'data.csv')).not.toMatch(/`|\$\w|\/\*|\/\//);
});

test('identifiers are plain, distinct and unreserved', () => {
  const wanted = ['Größe (cm)', '2nd', 'if', 'a b', 'a-b', 'g', 'g_id', '€'];
  expect(wanted.map(identifierSource())).toEqual(['Gro_e_cm', 'x2nd', 'if_2', 'a_b', 'a_b_2', 'g', 'g_id_2', 'x']);
});

test('a plain model makes a plain script', async () => {
  const [panel, spec] = [await open(PANEL), specOf('log(w) ~ x + x^2 + g')];
  expect(writeScript(panel, spec, 'R', 'data.csv')).toContain('model <- lm(log(w) ~ x + I(x^2) + g, data = d)\n');
  expect(writeScript(panel, spec, 'Python', 'data.csv')).toContain('smf.ols("np.log(w) ~ x + I(x**2) + g", data=d)\n');
});
