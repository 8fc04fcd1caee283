import { LanguageCode, PaymentMethodHandler } from "@vendure/core";

/** A provider that grants every payment and refund at once. Vendure's own dummy cannot refund. */
export const pretendCard = new PaymentMethodHandler({
  code: "pretend-card",
  description: [{ languageCode: LanguageCode.en, value: "Moves no money" }],
  args: {},
  createPayment: (_ctx, _order, amount) => ({ amount, state: "Settled", transactionId: crypto.randomUUID() }),
  settlePayment: () => ({ success: true }),
  createRefund: () => ({ state: "Settled", transactionId: crypto.randomUUID() }),
});
