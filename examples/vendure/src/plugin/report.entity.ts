import { type DeepPartial, EntityId, type ID, VendureEntity } from "@vendure/core";
import { Column, Entity, Index, ManyToOne } from "typeorm";
import { FlashgateWin } from "./win.entity.js";

/** Something that Flashgate has yet to hear. The row goes when it has been heard. */
@Entity()
export class FlashgateReport extends VendureEntity {
  constructor(input?: DeepPartial<FlashgateReport>) {
    super(input);
  }

  @ManyToOne(() => FlashgateWin, { onDelete: "CASCADE" })
  win!: FlashgateWin;

  @EntityId()
  winId!: ID;

  @Column("varchar")
  kind!: "payment" | "refund";

  @Column({ default: 0 })
  attempts!: number;

  @Index()
  @Column()
  dueAt!: Date;

  /** The code with which Flashgate refused it for good. Setting it to NULL sends the report again. */
  @Column("varchar", { nullable: true })
  refusal!: string | null;
}
