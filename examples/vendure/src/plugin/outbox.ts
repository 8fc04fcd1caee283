import { Injectable, type OnModuleInit } from "@nestjs/common";
import {
  EventBus,
  type ID,
  type Order,
  OrderPlacedEvent,
  Payment,
  PaymentStateTransitionEvent,
  RefundStateTransitionEvent,
  type RequestContext,
  TransactionalConnection,
} from "@vendure/core";
import { FlashgateReport } from "./report.entity.js";
import type { FlashgateWin } from "./win.entity.js";
import { Wins } from "./wins.js";

/**
 * Notes each payment and refund of a win. Blocking handlers run in the transaction that records the money, so
 * Vendure never stores one without the other.
 */
@Injectable()
export class Outbox implements OnModuleInit {
  constructor(
    private readonly events: EventBus,
    private readonly connection: TransactionalConnection,
    private readonly wins: Wins,
  ) {}

  onModuleInit(): void {
    this.events.registerBlockingEventHandler({
      id: "flashgate-payment",
      event: OrderPlacedEvent,
      handler: ({ ctx, order }) => this.notePayment(ctx, order),
    });
    this.events.registerBlockingEventHandler<PaymentStateTransitionEvent | RefundStateTransitionEvent>({
      id: "flashgate-refund",
      event: [PaymentStateTransitionEvent, RefundStateTransitionEvent],
      handler: ({ ctx, order }) => this.noteIfPaidBack(ctx, order.id),
    });
  }

  /** Flashgate refunds whole orders only, so a partial refund is the shop's own affair. */
  async noteIfPaidBack(ctx: RequestContext, orderId: ID): Promise<void> {
    const win = await this.wins.ofOrder(ctx, orderId);
    if (!win?.payment) return;
    const payments = await this.connection
      .getRepository(ctx, Payment)
      .find({ where: { order: { id: orderId } }, relations: { refunds: true } });
    if (!payments.some(keepsMoney)) await this.add(ctx, win, "refund");
  }

  /** Vendure places an order once its payments cover it, be they one or several, authorized or settled. */
  private async notePayment(ctx: RequestContext, order: Order): Promise<void> {
    const win = await this.wins.ofOrder(ctx, order.id);
    if (!win) return;
    // Taken from the lines and not from the win, so that Flashgate checks what the buyer was really charged.
    const goods = order.lines
      .filter((line) => win.lineFor(line.productVariantId))
      .reduce((sum, line) => sum + line.listPrice * line.quantity, 0);
    const payment = { amount: order.totalWithTax, extra: order.totalWithTax - goods, paidAt: new Date().toISOString() };
    if (await this.wins.advance(ctx, win, ["held", "lapsed"], { state: "paid", payment })) {
      await this.add(ctx, win, "payment");
    }
  }

  private async add(ctx: RequestContext, win: FlashgateWin, kind: FlashgateReport["kind"]): Promise<void> {
    const report = new FlashgateReport({ winId: win.id, kind, dueAt: new Date() });
    await this.connection.getRepository(ctx, FlashgateReport).save(report);
  }
}

function keepsMoney({ state, amount, refunds }: Payment): boolean {
  const refunded = refunds.reduce((sum, refund) => sum + (refund.state === "Settled" ? refund.total : 0), 0);
  return (state === "Authorized" || state === "Settled") && refunded < amount;
}
