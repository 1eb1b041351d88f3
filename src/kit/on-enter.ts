/** A listener for Enter in a field. A form would do, but a frame may be forbidden to submit one. */
export const onEnter = (action: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter' || event.isComposing) return;
  // The rest of this press must not reach the control that gets the focus.
  event.preventDefault();
  action();
};
