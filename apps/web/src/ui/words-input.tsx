import { Field } from '@base-ui/react/field';
import { X } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { isComposing } from './is-composing.ts';

interface WordsInputProps {
  value: string[];
  onValueChange: (words: string[]) => void;
  suggestions?: string[];
  placeholder?: string;
}

/** A list of short texts, inside a `Field`. Enter, a comma or leaving the input ends one. */
export function WordsInput(props: WordsInputProps): ReactNode {
  const { value: words, onValueChange, suggestions = [], placeholder } = props;
  const [typed, setTyped] = useState('');
  const listId = useId();

  function add(text: string): void {
    const added = text.split(',').map((word) => word.trim());
    if (added.some(Boolean)) onValueChange([...new Set([...words, ...added.filter(Boolean)])]);
    setTyped('');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Backspace' && !typed) onValueChange(words.slice(0, -1));
    if (event.key !== 'Enter' || !typed) return;
    event.preventDefault();
    add(typed);
  }

  return (
    <div className="flex min-h-10 flex-wrap items-center gap-1 rounded-lg border border-line-strong bg-raised p-1.5 -outline-offset-1 outline-accent has-[input:focus]:outline-2">
      {words.map((word) => (
        <span key={word} className="flex items-center rounded-md bg-wash ps-2 text-small">
          <span className="wrap-anywhere">{word}</span>
          <button
            type="button"
            aria-label={`Remove ${word}`}
            className="rounded-md p-1.5 text-ink-faint hover:text-ink"
            onClick={() => onValueChange(words.filter((other) => other !== word))}
          >
            <X size={12} />
          </button>
        </span>
      ))}
      <Field.Control
        value={typed}
        list={listId}
        placeholder={words.length === 0 ? placeholder : undefined}
        spellCheck={false}
        autoComplete="off"
        onValueChange={(text) => (text.includes(',') ? add(text) : setTyped(text))}
        onKeyDown={onKeyDown}
        onBlur={() => add(typed)}
        className="h-6.5 w-0 min-w-24 flex-1 px-1.5 outline-none placeholder:text-ink-faint pointer-coarse:text-base"
      />
      <datalist id={listId}>
        {suggestions
          .filter((suggestion) => !words.includes(suggestion))
          .map((suggestion) => (
            <option key={suggestion}>{suggestion}</option>
          ))}
      </datalist>
    </div>
  );
}
