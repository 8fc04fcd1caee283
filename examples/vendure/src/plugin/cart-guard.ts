import {
  type ID,
  type Injector,
  idsAreEqual,
  type Order,
  type OrderInterceptor,
  type OrderProcess,
  type OrderState,
  type OrderTransitionData,
  type ProductVariant,
  type RequestContext,
  type WillAddItemToOrderInput,
  type WillAdjustOrderLineInput,
} from "@vendure/core";
import type { FlashgateWin } from "./win.entity.js";
import { Wins } from "./wins.js";

declare module "@vendure/core/dist/entity/custom-entity-fields.js" {
  interface CustomProductVariantFields {
    flashOnly: boolean;
  }
}

/**
 * Lets flash goods into a cart only as far as its win covers them. Checkout is checked again, since a hold can
 * lapse, requests can race, and a variant can become flash-only while it lies in carts.
 */
export class CartGuard implements OrderInterceptor, OrderProcess<OrderState> {
  private wins!: Wins;

  init(injector: Injector): void {
    this.wins = injector.get(Wins);
  }

  willAddItemToOrder(ctx: RequestContext, order: Order, { productVariant, quantity }: WillAddItemToOrderInput) {
    return this.objectionTo(ctx, order, productVariant, quantity);
  }

  willAdjustOrderLine(ctx: RequestContext, order: Order, { orderLine, quantity }: WillAdjustOrderLineInput) {
    return this.objectionTo(ctx, order, orderLine.productVariant, quantity - orderLine.quantity);
  }

  async onTransitionStart(_from: OrderState, to: OrderState, { ctx, order }: OrderTransitionData) {
    if (to !== "ArrangingPayment") return;
    const win = await this.wins.ofOrder(ctx, order.id);
    const flashLines = order.lines.filter((line) => needsWin(line.productVariant, win));
    if (flashLines.length === 0) {
      // The buyer has taken the goods out, so paying for the rest must not confirm the win.
      if (win) await this.wins.remove(ctx, win);
      return;
    }
    if (win?.state === "lapsed") return "Your hold has lapsed";
    const matches =
      win?.currency === order.currencyCode &&
      flashLines.every((line) => win.lineFor(line.productVariantId)) &&
      win.lines.every((won) => unitsOf(order, won.variantId) === won.quantity);
    return matches ? undefined : "Your cart must hold exactly what you won";
  }

  private async objectionTo(ctx: RequestContext, order: Order, variant: ProductVariant, moreUnits: number) {
    if (moreUnits <= 0) return;
    const win = await this.wins.ofOrder(ctx, order.id);
    if (!needsWin(variant, win)) return;
    const won = win?.state === "held" ? win.lineFor(variant.id) : undefined;
    if (!won) return "Only a winner of the flash sale can buy this";
    return unitsOf(order, variant.id) + moreUnits > won.quantity ? `You won only ${won.quantity} of this` : undefined;
  }
}

function needsWin(variant: ProductVariant, win: FlashgateWin | null): boolean {
  return variant.customFields.flashOnly || win?.lineFor(variant.id) !== undefined;
}

function unitsOf(order: Order, variantId: ID): number {
  return order.lines.reduce(
    (sum, line) => sum + (idsAreEqual(line.productVariantId, variantId) ? line.quantity : 0),
    0,
  );
}
