import { UserInputError } from "@vendure/core";

/** Vendure returns its refusals as values and commits all the same. Throwing one rolls the transaction back. */
export function orThrow(result: object): void {
  if ("errorCode" in result) throw new UserInputError(String(result.errorCode));
}
