import { Injectable } from "@nestjs/common";
import {
  ActiveOrderService,
  idsAreEqual,
  type Order,
  OrderService,
  ProductVariant,
  type RequestContext,
  TransactionalConnection,
  UserInputError,
} from "@vendure/core";
import { IsNull } from "typeorm";
import { FlashgateClient, type FlashgateOrder } from "./flashgate-client.js";
import { orThrow } from "./or-throw.js";
import { FlashgateWin, type WonLine } from "./win.entity.js";
import { Wins } from "./wins.js";

/** Puts what a buyer has won into their cart, and takes it out again when the hold lapses. */
@Injectable()
export class Carts {
  constructor(
    private readonly flashgate: FlashgateClient,
    private readonly wins: Wins,
    private readonly connection: TransactionalConnection,
    private readonly activeOrders: ActiveOrderService,
    private readonly orders: OrderService,
  ) {}

  async addWin(ctx: RequestContext, buyerId: string, heldId: string): Promise<Order | undefined> {
    // Asked before the transaction opens, so that a slow answer holds no lock.
    const held = await this.flashgate.findOrder(heldId);
    if (held?.userId !== buyerId) throw new UserInputError("You have no such win");
    if (held.state !== "held") throw new UserInputError("This win is no longer held");
    if (held.currency !== ctx.currencyCode) throw new UserInputError(`This win must be paid in ${held.currency}`);
    const lines = await this.linesOf(ctx, held);
    return this.connection.withTransaction(ctx, (tx) => this.fill(tx, held, lines));
  }

  /** A cart that is being paid keeps its lines: the money may be on its way, and Flashgate judges if it is late. */
  async lapse(win: FlashgateWin): Promise<void> {
    await this.wins.inTransaction(win, async (ctx) => {
      if (!(await this.wins.advance(ctx, win, ["held"], { state: "lapsed" }))) return;
      const cart = await this.orders.findOne(ctx, win.orderId);
      if (cart?.state === "AddingItems") await this.takeOut(ctx, win);
    });
  }

  private async fill(ctx: RequestContext, held: FlashgateOrder, lines: WonLine[]): Promise<Order | undefined> {
    const cart = await this.activeOrders.getActiveOrder(ctx, undefined, true);
    const known = await this.wins.find(ctx, { heldId: held.orderId });
    if (known && !idsAreEqual(known.orderId, cart.id)) throw new UserInputError("This win is in another order");
    if (cart.state !== "AddingItems") {
      if (known) return this.orders.findOne(ctx, cart.id);
      throw new UserInputError("Your cart is being paid, and cannot take a win");
    }
    const earlier = await this.wins.ofOrder(ctx, cart.id);
    if (earlier) await this.takeOut(ctx, earlier);
    const win = new FlashgateWin({
      heldId: held.orderId,
      orderId: cart.id,
      channelToken: ctx.channel.token,
      state: "held",
      lines,
      currency: held.currency,
      paymentId: `vendure-${cart.code}`,
    });
    // A variant that is also sold the usual way may be in the cart already, at its usual price.
    await this.removeLines(ctx, win);
    await this.wins.add(ctx, win);
    for (const { variantId, quantity } of lines) {
      orThrow(await this.orders.addItemToOrder(ctx, cart.id, variantId, quantity));
    }
    return this.orders.findOne(ctx, cart.id);
  }

  private async takeOut(ctx: RequestContext, win: FlashgateWin): Promise<void> {
    await this.removeLines(ctx, win);
    await this.wins.remove(ctx, win);
  }

  private async removeLines(ctx: RequestContext, win: FlashgateWin): Promise<void> {
    const cart = await this.orders.findOne(ctx, win.orderId);
    if (!cart) return;
    const ids = cart.lines.filter((line) => win.lineFor(line.productVariantId)).map((line) => line.id);
    if (ids.length > 0) orThrow(await this.orders.removeItemsFromOrder(ctx, cart.id, ids));
  }

  private async linesOf(ctx: RequestContext, held: FlashgateOrder): Promise<WonLine[]> {
    const goods = held.items ?? [{ sku: held.sku, quantity: held.quantity, price: held.price / held.quantity }];
    const variants = this.connection.getRepository(ctx, ProductVariant);
    const lines: WonLine[] = [];
    for (const { sku, quantity, price } of goods) {
      // Vendure does not keep SKUs unique, and a guess could ship the wrong thing.
      const [variant, twin] = sku
        ? await variants.findBy({ sku, deletedAt: IsNull(), channels: { id: ctx.channelId } })
        : [];
      if (!variant || twin || lines.some((line) => idsAreEqual(line.variantId, variant.id))) {
        throw new UserInputError("Each item of the sale needs the SKU of one variant of its own");
      }
      lines.push({ variantId: variant.id, quantity, unitPrice: price });
    }
    return lines;
  }
}
