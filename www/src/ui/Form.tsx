import type { ComponentChildren } from "preact";

interface Props {
  class?: string;
  /** Called only if every field is valid. */
  onSubmit(): void;
  children: ComponentChildren;
}

/** A form that also works in a sandboxed frame, where browsers send no `submit` event. */
export function Form({ onSubmit, ...rest }: Props) {
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    if (event.currentTarget.reportValidity()) onSubmit();
  }
  const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.matches(selector);
  return (
    <form
      {...rest}
      onSubmit={submit}
      onClick={(event) => isOn(event, "[type=submit]") && submit(event)}
      onKeyDown={(event) => event.key === "Enter" && !event.isComposing && isOn(event, "input") && submit(event)}
    />
  );
}
