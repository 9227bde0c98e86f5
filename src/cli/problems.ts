/** A fault in what the command was given. Each line is a message for the person who ran it. */
export class Problems extends Error {
  readonly lines: string[];

  constructor(lines: string[]) {
    super(lines.join('\n'));
    this.lines = lines;
  }
}
