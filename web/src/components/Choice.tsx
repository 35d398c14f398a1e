import { useId, type ReactNode } from "react";
import "./Choice.css";

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, ReactNode])[];
  onChange(value: Value): void;
  /** One line under the options. */
  note?: ReactNode;
}

/** One of a few options, as a row of radio buttons. */
export function Choice<Value>({ label, value, options, onChange, note }: Props<Value>) {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
      {note && <p className="muted">{note}</p>}
    </fieldset>
  );
}

/** Turns labels by value into a list of options. */
export const optionsOf = <Key extends string>(labels: Record<Key, string>) => Object.entries(labels) as [Key, string][];
