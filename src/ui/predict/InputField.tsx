import type { ReactNode } from 'react';
import type { InputOutline } from '../../design/inputs';
import { unambiguousDate } from '../../table/read/dateText';
import { typedNumber } from '../../table/read/numberText';
import { dateText } from '../../table/table';
import { plainChoices, Select, TextField } from '../controls/fields';

/** A round step that gives the slider between 100 and 1,000 stops. */
function stepOf({ min, max, type }: InputOutline): number {
  const step = 10 ** Math.floor(Math.log10((max - min || 1) / 100));
  return type === 'date' ? Math.max(1, step) : step;
}

function onStep(value: number, step: number, round: (steps: number) => number): number {
  return Number((round(value / step) * step).toPrecision(15));
}

function textOf(input: InputOutline, value: number): string {
  const rounded = onStep(value, stepOf(input), Math.round);
  return input.type === 'date' ? dateText(rounded) : String(rounded);
}

export function typicalText(input: InputOutline): string {
  return input.levels?.[input.typical] ?? (input.dummy ? String(input.typical) : textOf(input, input.typical));
}

export function InputField({
  input,
  text,
  onChange,
}: {
  input: InputOutline;
  text: string;
  onChange(text: string): void;
}): ReactNode {
  const { label, levels, min, max, type, dummy } = input;
  if (levels && levels.length > 1)
    return (
      <Select
        label={label}
        value={text}
        choices={plainChoices(levels.includes(text) ? levels : [text, ...levels])}
        onChange={onChange}
      />
    );
  const step = dummy ? 1 : stepOf(input);
  const value = type === 'date' ? unambiguousDate(text) : typedNumber(text);
  return (
    <div className="input-field">
      <TextField label={label} value={text} onCommit={onChange} />
      {!levels && (
        <input
          type="range"
          aria-label={`Slide ${label}`}
          min={onStep(min, step, Math.ceil)}
          max={onStep(max, step, Math.floor)}
          step={step}
          value={Number.isNaN(value) ? min : value}
          onChange={({ target }) => onChange(textOf(input, target.valueAsNumber))}
        />
      )}
    </div>
  );
}
