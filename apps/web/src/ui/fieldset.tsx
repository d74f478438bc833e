import { useId, type ReactNode } from 'react';

interface FieldsetProps {
  title: string;
  hint?: ReactNode;
  children: ReactNode;
}

/** A titled part of a long form. */
export function Fieldset({ title, hint, children }: FieldsetProps): ReactNode {
  const titleId = useId();
  return (
    <div role="group" aria-labelledby={titleId} className="space-y-3 border-t pt-4">
      <div>
        <h3 id={titleId} className="font-semibold">
          {title}
        </h3>
        {hint && <p className="text-small text-ink-faint">{hint}</p>}
      </div>
      {children}
    </div>
  );
}
