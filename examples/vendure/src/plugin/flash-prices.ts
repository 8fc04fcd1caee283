import type {
  Injector,
  LinePriceCalculationInput,
  Order,
  OrderItemPriceCalculationStrategy,
  RequestContext,
} from "@vendure/core";
import { Wins } from "./wins.js";

/** Charges the sale's price for won goods, and leaves all other lines to the shop's own strategy. */
export class FlashPrices implements OrderItemPriceCalculationStrategy {
  private wins!: Wins;

  constructor(private readonly usual: OrderItemPriceCalculationStrategy) {}

  async init(injector: Injector): Promise<void> {
    this.wins = injector.get(Wins);
    await this.usual.init?.(injector);
  }

  async destroy(): Promise<void> {
    await this.usual.destroy?.();
  }

  calculateUnitPrice(...line: Parameters<OrderItemPriceCalculationStrategy["calculateUnitPrice"]>) {
    return this.usual.calculateUnitPrice(...line);
  }

  async calculateLinePrices(ctx: RequestContext, order: Order, lines: LinePriceCalculationInput[]) {
    const win = await this.wins.ofOrder(ctx, order.id);
    const usualPrices = await this.usual.calculateLinePrices?.(ctx, order, lines);
    return lines.map(({ productVariant, quantity }, index) => {
      const won = win?.lineFor(productVariant.id);
      return won
        ? { price: won.unitPrice * quantity, priceIncludesTax: productVariant.listPriceIncludesTax }
        : usualPrices?.[index];
    });
  }
}
