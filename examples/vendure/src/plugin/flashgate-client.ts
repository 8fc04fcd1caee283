import { Inject, Injectable } from "@nestjs/common";
import { type FlashgateOptions, OPTIONS } from "./options.js";

const TIMEOUT_MS = 10_000;
/** Anything else may pass: an outage, a key that is being replaced, or a clock that is ahead. */
const FINAL_STATUSES = new Set([404, 409, 422]);

export interface FlashgateOrder {
  orderId: string;
  userId: string;
  state: "held" | "confirmed" | "expired" | "cancelled" | "refunded";
  sku?: string;
  quantity: number;
  /** Of the whole order. An item's price is that of one unit. */
  price: number;
  currency: string;
  items?: { sku?: string; quantity: number; price: number }[];
}

export interface PaymentReport {
  paymentId: string;
  amount: number;
  extra: number;
  currency: string;
  paidAt: string;
}

export interface PaymentAnswer {
  outcome: "confirmed" | "refund_due";
  orderId: string;
}

/** An answer that asking again would not change. Its message is the problem's code. */
export class Refusal extends Error {}

/** The calls that a shop makes to Flashgate. All of them are safe to repeat. */
@Injectable()
export class FlashgateClient {
  constructor(@Inject(OPTIONS) private readonly options: FlashgateOptions) {}

  async findOrder(orderId: string): Promise<FlashgateOrder | undefined> {
    // A buyer supplies this id, and it must not steer our key to another path.
    if (!/^\d{1,20}$/.test(orderId)) return undefined;
    try {
      return await this.call<FlashgateOrder>("GET", `orders/${orderId}`);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  reportPayment(orderId: string, report: PaymentReport): Promise<PaymentAnswer> {
    return this.call("POST", `orders/${orderId}/payments`, report);
  }

  async reportRefund(orderId: string, restock: boolean): Promise<void> {
    await this.call("POST", `orders/${orderId}/refund`, { restock });
  }

  async settleRefundDue(paymentId: string): Promise<void> {
    await this.call("POST", `refunds-due/${encodeURIComponent(paymentId)}/settle`);
  }

  private async call<Answer>(method: "GET" | "POST", path: string, body?: object): Promise<Answer> {
    const response = await fetch(new URL(`/admin/${path}`, this.options.adminUrl), {
      method,
      headers: { Authorization: `Bearer ${this.options.key}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    if (response.ok) return JSON.parse(text);
    // A proxy's own 404 is not Flashgate's word.
    const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
    if (isProblem && FINAL_STATUSES.has(response.status)) throw new Refusal(JSON.parse(text).code);
    throw new Error(`Flashgate answered ${response.status} to ${method} ${path}`);
  }
}
