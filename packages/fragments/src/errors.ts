/** Why a call failed. Codes are stable; messages may improve. */
export type FragmentsErrorCode = "bad-picture" | "bad-option" | "bad-layout" | "no-pieces" | "too-large";

/** Input that cannot be used. The message names the cause and the cure. */
export class FragmentsError extends Error {
  override readonly name = "FragmentsError";
  /** Tells the causes apart. */
  readonly code: FragmentsErrorCode;

  constructor(code: FragmentsErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
