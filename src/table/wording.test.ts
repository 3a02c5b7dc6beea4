import { expect, test } from 'vitest';
import { abridge, abridgeApart } from './wording';

test.each([
  [
    ['Income 10-19k per year', 'Income 20-29k per year', 'None'],
    ['…10-19…ear', '…20-29…ear', 'None'],
  ],
  [
    ['Strongly agree with it', 'Strongly disagree with it'],
    ['…agree… it', '…disag… it'],
  ],
  [
    ['survey_item_12_score', 'survey_item_15_score'],
    ['…12_score', '…15_score'],
  ],
])('%j stay apart when cut', (texts, expected) => {
  expect(abridgeApart(texts, (text) => abridge(text, 10))).toEqual(expected);
});
