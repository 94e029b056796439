interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  nameOf?: (option: Value) => string;
  onChoose: (option: Value) => void;
}

/** A labelled list. It hands back the option itself, and not its text. */
export function Select<Value>({ label, options, value, nameOf = String, onChoose }: Props<Value>) {
  return (
    <label>
      {label}
      <select
        value={String(value)}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex]!)}
      >
        {options.map((option) => (
          <option key={option} value={String(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
