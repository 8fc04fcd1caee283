import { Injectable } from "@nestjs/common";
import { OrderService, type Payment, Refund, type RequestContext } from "@vendure/core";
import { orThrow } from "./or-throw.js";
import { Outbox } from "./outbox.js";
import type { FlashgateWin } from "./win.entity.js";
import { Wins } from "./wins.js";

const REASON = "Flashgate did not accept the payment";

/** Acts on what Flashgate made of a payment. The report's answer and a webhook both say so, and the first one counts. */
@Injectable()
export class Outcomes {
  constructor(
    private readonly wins: Wins,
    private readonly outbox: Outbox,
    private readonly orders: OrderService,
  ) {}

  async confirmed(win: FlashgateWin, confirmedId: string): Promise<void> {
    await this.wins.advance(undefined, win, ["paid"], { state: "confirmed", confirmedId });
  }

  /** From `paid` too, since this news may overtake the confirmation. */
  async refunded(win: FlashgateWin): Promise<void> {
    await this.wins.advance(undefined, win, ["paid", "confirmed"], { state: "refunded" });
  }

  /** If a step fails, the state is rolled back with it, and the next delivery of the news tries again. */
  async refundDue(win: FlashgateWin): Promise<void> {
    await this.wins.inTransaction(win, async (ctx) => {
      // From `refunded` too: what was refunded there was a payment that did not come from this order.
      if (!(await this.wins.advance(ctx, win, ["paid", "refunded"], { state: "refund_due" }))) return;
      const order = await this.orders.findOne(ctx, win.orderId, ["payments.refunds"]);
      if (!order) return;
      // The money moves last, because no rollback can bring it back.
      if (order.state !== "Cancelled") {
        orThrow(await this.orders.cancelOrder(ctx, { orderId: order.id, reason: REASON, cancelShipping: true }));
      }
      for (const payment of order.payments) await this.payBack(ctx, payment);
      // An order that cost nothing has no refund to set this off.
      await this.outbox.noteIfPaidBack(ctx, order.id);
    });
  }

  private async payBack(ctx: RequestContext, payment: Payment): Promise<void> {
    if (payment.state === "Authorized") orThrow(await this.orders.cancelPayment(ctx, payment.id));
    const refunded = payment.refunds.reduce((sum, refund) => sum + (refund.state === "Failed" ? 0 : refund.total), 0);
    if (payment.state !== "Settled" || refunded >= payment.amount) return;
    const input = { paymentId: payment.id, amount: payment.amount - refunded, reason: REASON };
    const refund = await this.orders.refundOrder(ctx, input);
    orThrow(refund);
    if (refund instanceof Refund && refund.state === "Failed") throw new Error("The provider refused the refund");
  }
}
