import { useId, type ReactNode } from 'react';

interface CheckboxProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Checkbox({ label, hint, checked, onChange, disabled }: CheckboxProps): ReactNode {
  const hintId = useId();
  return (
    <div className="min-w-0 wrap-anywhere">
      <label className="flex w-fit gap-2.5 has-enabled:cursor-pointer has-disabled:opacity-60">
        <input
          type="checkbox"
          checked={checked}
          disabled={disabled}
          aria-describedby={hint ? hintId : undefined}
          onChange={(event) => onChange(event.target.checked)}
          className="mt-0.5 size-4 shrink-0 accent-accent"
        />
        <span className="min-w-0">{label}</span>
      </label>
      {hint && (
        <p id={hintId} className="ms-6.5 text-small text-ink-faint">
          {hint}
        </p>
      )}
    </div>
  );
}
