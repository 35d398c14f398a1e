import { useInfo } from "../state/info";

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onChange(name: string): void;
}

export function NameInput({ label, placeholder = label, value, onChange }: Props) {
  return (
    <input
      className="input"
      aria-label={label}
      placeholder={placeholder}
      autoComplete="off"
      maxLength={useInfo()?.limits.name_length}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
