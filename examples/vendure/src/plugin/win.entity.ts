import { type DeepPartial, EntityId, type ID, Order, VendureEntity } from "@vendure/core";
import { Column, Entity, Index, JoinColumn, OneToOne } from "typeorm";
import type { PaymentReport } from "./flashgate-client.js";

/** held → (lapsed →) paid → confirmed → refunded, or paid → refund_due. No step leads back. */
export type WinState = "held" | "lapsed" | "paid" | "confirmed" | "refunded" | "refund_due";

export interface WonLine {
  variantId: ID;
  quantity: number;
  unitPrice: number;
}

/**
 * Ties one Flashgate order to one Vendure order. It is not a custom field, because Vendure saves whole orders, and a
 * request that ran beside a webhook would write the old state back.
 */
@Entity()
export class FlashgateWin extends VendureEntity {
  constructor(input?: DeepPartial<FlashgateWin>) {
    super(input);
  }

  @Column({ unique: true })
  heldId!: string;

  /** Differs from `heldId` when the hold expired before a timely payment was reported. */
  @Index()
  @Column("varchar", { nullable: true })
  confirmedId!: string | null;

  @OneToOne(() => Order, { onDelete: "CASCADE" })
  @JoinColumn()
  order!: Order;

  @EntityId()
  orderId!: ID;

  @Column()
  channelToken!: string;

  @Column("varchar")
  state!: WinState;

  @Column("simple-json")
  lines!: WonLine[];

  @Column()
  currency!: string;

  @Column({ unique: true })
  paymentId!: string;

  /** Fixed when the order is paid, since every repeat of a report must be the same. */
  @Column("simple-json", { nullable: true })
  payment!: Omit<PaymentReport, "paymentId" | "currency"> | null;

  lineFor(variantId: ID): WonLine | undefined {
    return this.lines.find((line) => String(line.variantId) === String(variantId));
  }
}
