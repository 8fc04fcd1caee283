import { Body, Controller, Headers, Inject, Post, Res } from "@nestjs/common";
import type { Response } from "express";
import { Webhook, WebhookVerificationError } from "standardwebhooks";
import { Carts } from "./carts.js";
import { type FlashgateOptions, OPTIONS } from "./options.js";
import { Outcomes } from "./outcomes.js";
import { Wins } from "./wins.js";

export const WEBHOOK_PATH = "/flashgate/webhook";

interface FlashgateEvent {
  type: string;
  data: { orderId: string; paymentId?: string };
}

/** Takes Flashgate's events. Wins only move forward, so events may repeat and come in any order. */
@Controller(WEBHOOK_PATH)
export class WebhookController {
  private readonly signatures: Webhook;

  constructor(
    @Inject(OPTIONS) options: FlashgateOptions,
    private readonly wins: Wins,
    private readonly carts: Carts,
    private readonly outcomes: Outcomes,
  ) {
    this.signatures = new Webhook(options.webhookSecret);
  }

  @Post()
  async receive(
    @Body() body: Buffer | undefined,
    @Headers() headers: Record<string, string>,
    @Res() response: Response,
  ) {
    let event: FlashgateEvent;
    try {
      event = this.signatures.verify(body ?? "", headers) as FlashgateEvent;
    } catch (error) {
      if (!(error instanceof WebhookVerificationError)) throw error;
      response.sendStatus(401);
      return;
    }
    await this.follow(event);
    response.sendStatus(204);
  }

  /** Most events find no win, since their buyer never came to the cart. */
  private async follow({ type, data: { orderId, paymentId } }: FlashgateEvent): Promise<void> {
    const win = await this.wins.find(undefined, [{ heldId: orderId }, { confirmedId: orderId }]);
    const paidWin = paymentId ? await this.wins.find(undefined, { paymentId }) : null;
    if (win && (type === "order.expired" || type === "order.cancelled")) await this.carts.lapse(win);
    if (win && type === "order.refunded") await this.outcomes.refunded(win);
    if (paidWin && type === "order.confirmed") await this.outcomes.confirmed(paidWin, orderId);
    if (paidWin && type === "payment.refund_due") await this.outcomes.refundDue(paidWin);
  }
}
