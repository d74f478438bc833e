import { Paperclip } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { IconButton } from '../../ui/button.tsx';

export function AttachButton({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        icon={Paperclip}
        size="smallIcon"
        label="Add files"
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise picking the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
