// What passes between the Check page and its worker.

export interface GivenFile {
  /** This starts with its folder's name, if a whole folder was given. */
  path: string;
  file: Blob;
}

/** These are the command's flags. An empty one is left to the pack. */
export interface RuleOptions {
  bonus: string;
  exit: string;
  enemyLetters: string;
}

// web/src/check.rs writes these two.
export interface Report {
  index: number;
  path: string;
  isValid: boolean;
  wasRead: boolean;
  figures: string;
  findings: Finding[];
}

export interface Finding {
  severity: string;
  code: string;
  place: string | null;
  message: string;
  hint: string | null;
}

export interface Jobs {
  /** Takes some more of the files. */
  add(files: GivenFile[]): void;
  /** Finds the maps among the files, and returns how many there are. */
  begin(program: WebAssembly.Module, options: RuleOptions): number;
  /** Checks the next few maps. */
  nextBatch(): { reports: Report[]; totals: string };
  /** Draws a map for a room of this many pixels, if it has a picture. */
  picture(index: number, width: number, height: number): ImageData | undefined;
  /** Gives a map in the form that the game opens. */
  level(index: number): Uint8Array;
}
