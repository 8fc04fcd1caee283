import { Injectable } from "@nestjs/common";
import { type ID, type RequestContext, RequestContextService, TransactionalConnection } from "@vendure/core";
import { type FindOptionsWhere, In } from "typeorm";
import { FlashgateWin, type WinState } from "./win.entity.js";

type Step = Pick<FlashgateWin, "state"> & Partial<Pick<FlashgateWin, "confirmedId" | "payment">>;

/** Finds wins and moves them from state to state. */
@Injectable()
export class Wins {
  constructor(
    private readonly connection: TransactionalConnection,
    private readonly contexts: RequestContextService,
  ) {}

  ofOrder(ctx: RequestContext, orderId: ID): Promise<FlashgateWin | null> {
    return this.table(ctx).findOneBy({ orderId });
  }

  find(
    ctx: RequestContext | undefined,
    where: FindOptionsWhere<FlashgateWin> | FindOptionsWhere<FlashgateWin>[],
  ): Promise<FlashgateWin | null> {
    return this.table(ctx).findOneBy(where);
  }

  async add(ctx: RequestContext, win: FlashgateWin): Promise<void> {
    await this.table(ctx).save(win);
  }

  async remove(ctx: RequestContext, win: FlashgateWin): Promise<void> {
    await this.table(ctx).delete({ id: win.id });
  }

  /** False if the win is in none of these states, which is how repeated and overtaken news is dropped. */
  async advance(ctx: RequestContext | undefined, win: FlashgateWin, from: WinState[], step: Step): Promise<boolean> {
    const { affected } = await this.table(ctx).update({ id: win.id, state: In(from) }, step);
    return affected === 1;
  }

  /** For work that no Vendure request started. It runs in the channel that the win was bought in. */
  async inTransaction(win: FlashgateWin, work: (ctx: RequestContext) => Promise<void>): Promise<void> {
    const ctx = await this.contexts.create({ apiType: "admin", channelOrToken: win.channelToken });
    await this.connection.withTransaction(ctx, work);
  }

  private table(ctx: RequestContext | undefined) {
    return this.connection.getRepository(ctx, FlashgateWin);
  }
}
