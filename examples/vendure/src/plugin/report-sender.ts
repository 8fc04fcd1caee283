import { setTimeout } from "node:timers/promises";
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from "@nestjs/common";
import { Fulfillment, Logger, ProcessContext, TransactionalConnection } from "@vendure/core";
import { IsNull, LessThanOrEqual, Not } from "typeorm";
import { FlashgateClient, Refusal } from "./flashgate-client.js";
import { Outcomes } from "./outcomes.js";
import { FlashgateReport } from "./report.entity.js";
import type { FlashgateWin } from "./win.entity.js";

const BATCH_SIZE = 100;
const POLL_MS = 500;
const LONGEST_BACKOFF_MS = 60_000;
const LOG_CONTEXT = "Flashgate";

/** Sends each report until Flashgate gives a final answer. Repeats are harmless, so servers need no lock to share it. */
@Injectable()
export class ReportSender implements OnApplicationBootstrap, OnModuleDestroy {
  private stopping = false;
  private running?: Promise<void>;

  constructor(
    private readonly connection: TransactionalConnection,
    private readonly process: ProcessContext,
    private readonly flashgate: FlashgateClient,
    private readonly outcomes: Outcomes,
  ) {}

  onApplicationBootstrap(): void {
    if (this.process.isServer) this.running = this.run();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await this.running;
  }

  private get reports() {
    return this.connection.rawConnection.getRepository(FlashgateReport);
  }

  private async run(): Promise<void> {
    while (!this.stopping) {
      try {
        if ((await this.sendBatch()) === BATCH_SIZE) continue;
      } catch (error) {
        Logger.error(`Could not work on the reports: ${error}`, LOG_CONTEXT);
      }
      await setTimeout(POLL_MS);
    }
  }

  private async sendBatch(): Promise<number> {
    const due = await this.reports.find({
      where: { dueAt: LessThanOrEqual(new Date()), refusal: IsNull() },
      relations: { win: true },
      order: { dueAt: "ASC" },
      take: BATCH_SIZE,
    });
    for (const report of due) {
      if (!this.stopping) await this.attempt(report);
    }
    return due.length;
  }

  private async attempt({ id, kind, win, attempts }: FlashgateReport): Promise<void> {
    try {
      await (kind === "payment" ? this.sendPayment(win) : this.sendRefund(win));
      await this.reports.delete({ id });
    } catch (error) {
      if (error instanceof Refusal) {
        Logger.error(`Flashgate refused the ${kind} of ${win.heldId} for good: ${error.message}`, LOG_CONTEXT);
        await this.reports.update({ id }, { refusal: error.message });
      } else {
        Logger.warn(`Will report the ${kind} of ${win.heldId} again: ${error}`, LOG_CONTEXT);
        const dueAt = new Date(Date.now() + Math.min(POLL_MS * 2 ** attempts, LONGEST_BACKOFF_MS));
        await this.reports.update({ id }, { attempts: attempts + 1, dueAt });
      }
    }
  }

  private async sendPayment(win: FlashgateWin): Promise<void> {
    const { heldId, paymentId, currency, payment } = win;
    if (!payment) throw new Error("the win has no payment");
    const { outcome, orderId } = await this.flashgate.reportPayment(heldId, { paymentId, currency, ...payment });
    await (outcome === "confirmed" ? this.outcomes.confirmed(win, orderId) : this.outcomes.refundDue(win));
  }

  /** Which call tells of a refund depends on what became of the payment. */
  private async sendRefund(win: FlashgateWin): Promise<void> {
    if (win.state === "refunded") return;
    if (win.state === "refund_due") return this.flashgate.settleRefundDue(win.paymentId);
    if (!win.confirmedId) throw new Error("its payment has no answer yet");
    const leftTheWarehouse = await this.connection.rawConnection
      .getRepository(Fulfillment)
      .existsBy({ orders: { id: win.orderId }, state: Not("Cancelled") });
    await this.flashgate.reportRefund(win.confirmedId, !leftTheWarehouse);
    await this.outcomes.refunded(win);
  }
}
