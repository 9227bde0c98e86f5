/** Whether a key belongs to an input method. Safari ends the composition before its Enter, which only 229 marks. */
export const isComposing = ({ isComposing, keyCode }: KeyboardEvent): boolean =>
  isComposing || keyCode === 229;
