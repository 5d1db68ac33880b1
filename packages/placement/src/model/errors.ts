/** Why a jigsaw call failed. Codes are stable; messages may improve. */
export type JigsawErrorCode = "bad-picture" | "bad-option" | "bad-layout" | "bad-matches" | "too-large";

/** Input that cannot be used. The message names the cause and the cure. */
export class JigsawError extends Error {
  override readonly name = "JigsawError";
  readonly code: JigsawErrorCode;

  constructor(code: JigsawErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
