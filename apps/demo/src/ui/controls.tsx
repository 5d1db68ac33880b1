import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Undoable } from "./history.js";
import { Icon, type IconName } from "./icons.js";

interface ButtonProps {
  onClick: (event: MouseEvent) => void;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
}

/** A disabled button stays focusable, so that the keyboard does not lose its place. */
export function Button({ onClick, children, icon, label, primary, pressed, disabled }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? "button primary" : children ? "button" : "button square"}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={(event) => disabled || onClick(event)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Starts long work once, however often it is clicked. `Status` offers to cancel, in another place. */
export function StartButton({ onClick, ...props }: ButtonProps): VNode {
  return <Button {...props} onClick={(event) => event.detail > 1 || onClick(event)} />;
}

export function UndoButtons({ history, labels = ["Undo", "Redo"] }: { history: Undoable; labels?: string[] }): VNode {
  return (
    <>
      <Button icon="undo" label={labels[0]} disabled={!history.canUndo.value} onClick={history.undo} />
      <Button icon="redo" label={labels[1]} disabled={!history.canRedo.value} onClick={history.redo} />
    </>
  );
}

export function ZoomButtons({
  zoom,
  most,
  onZoom,
}: {
  zoom: number;
  most: number;
  onZoom: (zoom: number) => void;
}): VNode {
  return (
    <>
      <Button icon="fit" label="Show all" disabled={zoom === 1} onClick={() => onZoom(1)} />
      <Button icon="minus" label="Zoom out" disabled={zoom === 1} onClick={() => onZoom(Math.max(1, zoom / 1.5))} />
      <Button icon="plus" label="Zoom in" disabled={zoom === most} onClick={() => onZoom(Math.min(most, zoom * 1.5))} />
    </>
  );
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

type ChoiceProps<T extends string> = FieldProps<T> & { choices: Partial<Record<T, string>> };

/** A few choices side by side. */
export function Segments<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {(Object.keys(choices) as T[]).map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          <span>{choices[choice]}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {(Object.keys(choices) as T[]).map((choice) => (
          <option key={choice} value={choice}>
            {choices[choice]}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Slider(props: FieldProps<number> & { min: number; max: number; text: string }): VNode {
  const { label, value, min, max, text, onChange } = props;
  const id = useId();
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <span class="muted">{text}</span>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        value={value}
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function TextField({
  label,
  value,
  placeholder,
  onChange,
}: FieldProps<string> & { placeholder: string }): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** Walks through positions 0 to `last`. */
export function Stepper(props: FieldProps<number> & { last: number; text: string; arrows?: string[] }): VNode {
  const { label, value, last, onChange } = props;
  const [previous, next] = props.arrows ?? [`Previous ${label.toLowerCase()}`, `Next ${label.toLowerCase()}`];
  return (
    <div class="stepper">
      <Button icon="back" label={previous} disabled={value <= 0} onClick={() => onChange(value - 1)} />
      <Slider {...props} min={0} max={last} />
      <Button icon="forward" label={next} disabled={value >= last} onClick={() => onChange(value + 1)} />
    </div>
  );
}

interface FileButtonProps {
  children: ComponentChildren;
  accept?: string;
  multiple?: boolean;
  /** Picks a folder, and gives all the files in it. */
  folder?: boolean;
  icon?: IconName;
  onFiles: (files: File[]) => void;
}

export function FileButton({ children, accept, multiple, folder, icon = "open", onFiles }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // So that the same file can be chosen again.
    currentTarget.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={take}
        {...(folder && { webkitdirectory: true })}
      />
    </>
  );
}
